// IndexedDB takes a moment, and a page that is closing has none. What is still unsaved then goes
// into localStorage, which is written at once, and the next page to open takes it from there.
import * as v from "valibot";
import { checksum, sealed, unsealed } from "./checksum";
import { database } from "./database";
import { importer } from "./importing";
import { newId } from "./merging";
import { namesAfter, ofBrowser } from "./web-storage";

const PREFIX = "misere.v3.unsaved.";
const own = PREFIX + newId();

const journalSchema = v.array(
  v.object({
    name: v.string(),
    /** Nothing for a removal. */
    text: v.optional(v.string()),
    /** The checksums of the texts that it was made from. */
    replaces: v.array(v.string()),
  }),
);

/** The journals of earlier pages, which stay until their changes are safe elsewhere. */
let adopted: string[] = [];

/** False if something would be lost with the page. */
function writeJournal(): boolean {
  const changes = database
    .unsaved()
    .map((change) => ({ ...change, replaces: change.replaces.map(checksum) }));
  if (changes.length === 0) ofBrowser.remove(own);
  else if (!ofBrowser.set(own, sealed(changes))) return false;
  for (const name of adopted) ofBrowser.remove(name);
  adopted = [];
  return true;
}

function adopt(journal: string): void {
  const add = importer();
  for (const { name, text, replaces } of unsealed(ofBrowser.get(journal), journalSchema) ?? []) {
    const held = database.get(name);
    if (held !== undefined && replaces.includes(checksum(held))) database.set(name, text);
    else if (text !== undefined) add(name, text);
  }
}

/** Reads the database, finishes what earlier pages left unsaved, and guards this one's work. */
export async function openStorage(): Promise<void> {
  await database.refresh();
  adopted = namesAfter(PREFIX, ofBrowser).map((id) => PREFIX + id);
  for (const journal of adopted) adopt(journal);
  database.watch(() => {
    if (database.trouble || adopted.length > 0 || ofBrowser.get(own)) writeJournal();
  });
  addEventListener("pagehide", writeJournal);
  document.addEventListener("visibilitychange", writeJournal);
  addEventListener("beforeunload", (event) => {
    if (writeJournal() && !database.trouble) return;
    event.preventDefault();
    event.returnValue = true;
  });
  writeJournal();
}
