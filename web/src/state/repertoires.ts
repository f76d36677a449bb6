// The repertoires that the user has added. The same text for the same side is one repertoire.
import { fingerprint } from "../storage/checksum";
import { database } from "../storage/database";
import { repertoireSchema, type SavedRepertoire } from "../storage/formats";
import { slot } from "../storage/slots";
import { namesAfter } from "../storage/web-storage";

export type Repertoire = SavedRepertoire & { id: string };

const repertoireSlot = (id: string) => slot(`repertoire.${id}`, repertoireSchema);

/** The newest first. */
export function repertoires(): Repertoire[] {
  const all = namesAfter("repertoire.", database).flatMap((id) => {
    const saved = repertoireSlot(id).read();
    return saved ? [{ ...saved, id }] : [];
  });
  return all.sort((first, second) => second.time - first.time);
}

export function keepRepertoire({ name, text, seat, time }: SavedRepertoire): Repertoire {
  const id = fingerprint([text, seat]);
  repertoireSlot(id).write({ name, text, seat, time });
  return { name, text, seat, time, id };
}

export const removeRepertoire = ({ id }: Repertoire) => repertoireSlot(id).remove();
