// What a reload keeps. This is a released format: another shape needs another prefix.
import * as v from "valibot";
import { LANGUAGES } from "../text/language";

const PREFIX = "misere.v1.";

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const game = v.object({
  name: v.string(),
  switches: v.record(v.string(), v.string()),
  start: v.string(),
  moves: v.array(v.string()),
});

const play = v.object({
  game,
  /** The game that this one replaced, which undo brings back. */
  earlier: v.optional(game),
  opponent: v.picklist(["computer", "friend"]),
  seat: between(0, 9),
  level: between(1, 5),
  /** The highest level that has been beaten. */
  beaten: between(0, 5),
  finished: v.boolean(),
});

const study = v.object({
  game,
  /** The PGN that the game was read from, if any. */
  source: v.string(),
  /** All the moves from the start, while the board is off the game's own line. */
  sideLine: v.optional(v.array(v.string())),
  ply: between(0, 1e6),
  flipped: v.boolean(),
});

export type SavedPlay = v.InferOutput<typeof play>;
export type SavedStudy = v.InferOutput<typeof study>;

/** What the browser refused to store lasts as long as the page. */
const unstored = new Map<string, string>();

export function storageFails(): boolean {
  return unstored.size > 0;
}

function storedText(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function slot<Value>(name: string, schema: v.GenericSchema<unknown, Value>) {
  const key = PREFIX + name;
  return {
    isEmpty: () => storedText(key) === null,
    /** Nothing if the slot is empty or damaged. */
    read(): Value | undefined {
      const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), storedText(key));
      return read.success ? read.output : undefined;
    },
    write(value: Value): void {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unstored.delete(key);
      } catch {
        unstored.set(key, JSON.stringify(value));
      }
    },
  };
}

export const languageSlot = slot("language", v.picklist(LANGUAGES));
export const studySlot = slot("analysis", study);
export const playSlot = (lesson: string) => slot(`play.${lesson}`, play);
