// Copies what earlier versions of the page stored into today's slots, and leaves it where it is.
import * as v from "valibot";
import { engineRuns } from "../engine/engine";
import { checksum, sealed } from "./checksum";
import { importer } from "./importing";
import { slot } from "./slots";
import { FIRST_PREFIX, fromVersion1 } from "./version1";
import { fromVersion2, SECOND_PREFIX, type Slots } from "./version2";
import { namesAfter, ofBrowser } from "./web-storage";

/** The texts that have no receipt yet. A receipt is stored with what it stands for, or after it. */
function unmigrated(prefix: string, pattern: RegExp) {
  return namesAfter(prefix, ofBrowser)
    .filter((name) => pattern.test(name))
    .map((name) => ({
      name,
      text: ofBrowser.get(prefix + name) ?? "",
      receipt: slot(`migrated.${prefix}${name}`, v.string()),
    }))
    .filter(({ text, receipt }) => receipt.read() !== checksum(text));
}

/** Each stored text is migrated once. False if one of them is damaged. */
export async function migrate(): Promise<boolean> {
  let isSound = true;
  const add = importer();
  const keep = (slots?: Slots) => {
    isSound &&= slots !== undefined;
    for (const [name, value] of Object.entries(slots ?? {})) add(name, sealed(value));
  };
  const second = unmigrated(SECOND_PREFIX, /^(recent|stars|practice|set)\./);
  for (const { name, text, receipt } of second) {
    keep(fromVersion2(name, text));
    receipt.write(checksum(text));
  }
  for (const { name, text, receipt } of unmigrated(FIRST_PREFIX, /^(play\.|analysis$)/)) {
    const marked = slot(`${SECOND_PREFIX}migrated.${name}`, v.string(), ofBrowser).read();
    const slots = await fromVersion1(name, text, marked === checksum(text));
    // Without the engine, a sound game would pass for a damaged one.
    if (!slots && !(await engineRuns())) break;
    keep(slots);
    receipt.write(checksum(text));
  }
  return isSound;
}
