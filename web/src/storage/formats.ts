// What is stored, in version 3. This is a released format: another shape needs another version.
import * as v from "valibot";
import type { Schema } from "./checksum";

export const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const gameSchema = v.object({
  name: v.string(),
  switches: v.record(v.string(), v.string()),
  start: v.string(),
  moves: v.array(v.string()),
});

/** Who made a move, if not the computer at a level from 1 to 5. */
export const BY_PERSON = 0;
export const BY_LINK = -1;

export const playSchema = v.object({
  game: gameSchema,
  /** One for each move. */
  movers: v.array(between(BY_LINK, 5)),
  /** The id of the game that this one followed, which undo brings back. */
  earlier: v.optional(v.string()),
  opponent: v.picklist(["computer", "friend"]),
  seat: between(0, 9),
  level: between(1, 5),
  finished: v.boolean(),
});

const comment = v.object({
  text: v.string(),
  /** Clocks, scores and arrows, such as [%clk 0:03:00]. */
  commands: v.array(v.string()),
  /** How the record had arranged the two, until the text is edited. */
  written: v.optional(v.array(v.string())),
});

export type Comment = v.InferOutput<typeof comment>;

export interface SavedMove {
  move: string;
  glyphs?: number[];
  /** The opening comment of the line that this move began. */
  preface?: Comment;
  comment?: Comment;
  /** What stands behind the variation that this move begins. */
  afterword?: Comment;
  /** Played instead of this move. */
  variations?: SavedMove[][];
}

const line: v.GenericSchema<SavedMove[]> = v.array(
  v.object({
    move: v.string(),
    glyphs: v.optional(v.array(v.number())),
    preface: v.optional(comment),
    comment: v.optional(comment),
    afterword: v.optional(comment),
    variations: v.optional(v.array(v.lazy(() => line))),
  }),
);

export const recordSchema = v.object({
  game: gameSchema,
  tags: v.array(v.object({ name: v.string(), value: v.string() })),
  result: v.string(),
  /** On the start position. */
  comment: v.optional(comment),
  moves: line,
});

export const studySchema = v.object({
  record: recordSchema,
  /** The fingerprint of the game that was loaded, by which its notes are found again. */
  origin: v.string(),
  /** The way to the position shown: at each move, 0 for the line itself or a variation's number. */
  path: v.array(between(0, 1e6)),
  flipped: v.boolean(),
  edited: v.boolean(),
});

export const entryOf = <Value>(value: Schema<Value>) =>
  v.object({ time: v.number(), value }) as Schema<{ time: number; value: Value }>;

/** The highest level that has been beaten. */
export const starsSchema = between(0, 5);

/** How far a lesson or an exercise has come. Where two devices differ, the higher one holds. */
export const HELPED = 1;
export const SOLVED_WITH_HELP = 2;
export const SOLVED = 3;

export const progressSchema = v.object({
  /**
   * Under `lesson.START`, `set.ID.PLACE`, `level.LEVEL.START`, `win.MEN.START`, `hold.MEN.START`, or
   * version 2's `earlier.CHECKSUM`.
   */
  marks: v.record(v.string(), between(HELPED, SOLVED)),
  /** How many exercises version 2 had counted, by level. */
  counted: v.record(v.string(), v.number()),
});

export const setSchema = v.object({
  games: v.array(gameSchema),
  /** What it was made with, if that is known. */
  level: v.optional(between(1, 5)),
  seed: v.optional(between(0, 2 ** 31 - 1)),
  /** When it was made, or last opened. */
  time: v.number(),
  /** Whether it has come by a link, to be solved. */
  isAssigned: v.boolean(),
});

export const repertoireSchema = v.object({
  name: v.string(),
  /** The PGN as it was given. */
  text: v.string(),
  /** The learner's. */
  seat: between(0, 1),
  /** When it was added. */
  time: v.number(),
});

/** Under a position's key and the learner's move there: its Leitner box, and when it came into it. */
export const cardsSchema = v.record(
  v.string(),
  v.object({ box: between(0, 1e3), time: v.number() }),
);

export const taskSchema = v.object({
  kind: v.picklist(["lesson", "level", "set", "win", "hold"]),
  /** The lesson's or the exercise's place from 0, the level, or an ending's number of men. */
  number: between(0, 1e3),
  /** The set's id. */
  set: v.optional(v.string()),
  game: gameSchema,
});

export type SavedPlay = v.InferOutput<typeof playSchema>;
export type SavedRecord = v.InferOutput<typeof recordSchema>;
export type SavedStudy = v.InferOutput<typeof studySchema>;
export type SavedProgress = v.InferOutput<typeof progressSchema>;
export type SavedSet = v.InferOutput<typeof setSchema>;
export type SavedRepertoire = v.InferOutput<typeof repertoireSchema>;
export type Cards = v.InferOutput<typeof cardsSchema>;
export type Task = v.InferOutput<typeof taskSchema>;
