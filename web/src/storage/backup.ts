// All of the user's work as one file. This is a released format; docs/page.md gives it.
import * as v from "valibot";
import * as say from "#catalogue";
import { bytesOf } from "../state/files";
import { t } from "../text/language";
import { checksum, parsed } from "./checksum";
import { database, isReceipt } from "./database";
import { importer } from "./importing";
import { kindOf } from "./merging";

const MAGIC = "misere-backup";
const VERSION = 1;
const MOST_MEGABYTES = 256;

const headerSchema = v.object({ magic: v.literal(MAGIC), version: v.number() });
const bodySchema = v.object({ checksum: v.string(), slots: v.record(v.string(), v.string()) });

/** With what the browser has refused to store. */
export async function backupText(): Promise<string> {
  await database.refresh();
  const names = database.names().filter((name) => !isReceipt(name));
  const slots = Object.fromEntries(names.sort().map((name) => [name, database.get(name)]));
  const backup = {
    magic: MAGIC,
    version: VERSION,
    checksum: checksum(JSON.stringify(slots)),
    slots,
  };
  return `${JSON.stringify(backup, null, 1)}\n`;
}

function slotsIn(text: string): [name: string, text: string][] {
  const header = parsed(text, headerSchema);
  if (!header && !text.slice(0, 100).includes(MAGIC)) throw new Error(t(say.kNotABackup));
  if (header && header.version !== VERSION)
    throw new Error(t(say.kOtherLinkVersion, header.version, VERSION));
  const body = header && parsed(text, bodySchema);
  if (!body || body.checksum !== checksum(JSON.stringify(body.slots)))
    throw new Error(t(say.kBackupIsDamaged));
  return Object.entries(body.slots);
}

/** Adds the file's work to what is here, or fails with the reason and changes nothing. */
export async function restore(file: File): Promise<{ added: number; unreadable: number }> {
  const slots = slotsIn(new TextDecoder().decode(await bytesOf(file, MOST_MEGABYTES)));
  const sound = slots.filter(([name, text]) => !isReceipt(name) && kindOf(name)?.isSound(text));
  await database.refresh();
  const add = importer();
  const added = sound.filter(([name, text]) => add(name, text)).length;
  await database.flush();
  return { added, unreadable: slots.length - sound.length };
}
