import { database } from "./database";
import { kindOf, merged, stemOf } from "./merging";

/**
 * Gives a function that adds a slot from elsewhere to what is here, and replaces nothing. That
 * function says whether the slot had anything new.
 */
export function importer(): (name: string, text: string) => boolean {
  let known: Set<string> | undefined;
  const identityOf = (name: string, text?: string) => {
    const content = kindOf(name)?.content?.(text);
    return content && stemOf(name) + content;
  };
  return (name, text) => {
    const held = database.get(name);
    if (held === text) return false;
    const identity = identityOf(name, text);
    if (identity && held !== undefined) {
      // It may have been given another name by an earlier import.
      known ??= new Set(
        database.names().flatMap((each) => identityOf(each, database.get(each)) ?? []),
      );
      if (known.has(identity)) return false;
    }
    const added = held === undefined ? { name, text } : merged(name, text, held);
    if (added.text === database.get(added.name)) return false;
    database.set(added.name, added.text);
    return true;
  };
}
