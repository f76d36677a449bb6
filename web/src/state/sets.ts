// Sets of exercises: those that a teacher has made here, and those that have come by a link.
import type { Game } from "../engine/questions";
import { fingerprint } from "../storage/checksum";
import { database } from "../storage/database";
import { type SavedSet, setSchema } from "../storage/formats";
import { slot } from "../storage/slots";
import { namesAfter } from "../storage/web-storage";
import { identityOf } from "./origin";

export type KeptSet = SavedSet & { id: string };

export const setIdOf = (games: Game[]) => fingerprint(games.map(identityOf));
export const setSlot = (topic: string, id: string) => slot(`set.${topic}.${id}`, setSchema);

/** The newest first. */
export function setsOf(topic: string): KeptSet[] {
  const sets = namesAfter(`set.${topic}.`, database).flatMap((id) => {
    const set = setSlot(topic, id).read();
    return set ? [{ ...set, id }] : [];
  });
  return sets.sort((first, second) => second.time - first.time);
}

/** The same exercises in the same order are one set, however often they come. */
export function keepSet(topic: string, set: Omit<SavedSet, "time">): KeptSet {
  const id = setIdOf(set.games);
  const known = setSlot(topic, id).read();
  const kept = {
    games: set.games,
    level: set.level ?? known?.level,
    seed: set.seed ?? known?.seed,
    time: Date.now(),
    isAssigned: set.isAssigned || !!known?.isAssigned,
  };
  setSlot(topic, id).write(kept);
  return { ...kept, id };
}
