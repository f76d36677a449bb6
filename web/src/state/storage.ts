// What a reload keeps. This is a released format: another shape needs another prefix.
import * as v from "valibot";
import type { GameRecord, Line } from "../engine/questions";
import { LANGUAGES } from "../text/language";

const PREFIX = "misere.v2.";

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

const comments = v.optional(v.array(v.string()));
const line: v.GenericSchema<Line> = v.object({
  comments,
  moves: v.array(
    v.object({
      move: v.string(),
      glyphs: v.optional(v.array(v.number())),
      comments,
      variations: v.optional(v.array(v.lazy(() => line))),
    }),
  ),
});

const record: v.GenericSchema<GameRecord> = v.object({
  game: gameSchema,
  tags: v.array(v.object({ name: v.string(), value: v.string() })),
  result: v.string(),
  line,
});

export const studySchema = v.object({
  record,
  /** The way to the position shown: at each move, 0 for the line itself or a variation's number. */
  path: v.array(between(0, 1e6)),
  flipped: v.boolean(),
  edited: v.boolean(),
});

const practice = v.object({
  /** The checksums of the lessons and of the shared exercises that have been solved. */
  done: v.array(v.string()),
  /** How many, by level. */
  solved: v.record(v.string(), v.number()),
});

const task = v.object({
  kind: v.picklist(["lesson", "level", "set"]),
  /** The lesson's or the exercise's place from 0, or the level. */
  number: between(0, 1e3),
  game: gameSchema,
  isHelped: v.boolean(),
});

const collection = v.object({
  text: v.string(),
  rules: gameSchema,
  /** The analyses that its games have become, by their places. */
  ids: v.record(v.string(), v.string()),
});

export type SavedPlay = v.InferOutput<typeof playSchema>;
export type SavedStudy = v.InferOutput<typeof studySchema>;
export type Task = v.InferOutput<typeof task>;

/** 32-bit FNV-1a. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** What the browser refuses to store lasts as long as the page. */
class Store {
  readonly unstored = new Map<string, string>();

  constructor(private readonly storage: () => Storage) {}

  get(key: string): string | null {
    return this.unstored.get(key) ?? this.attempt((storage) => storage.getItem(key)) ?? null;
  }

  set(key: string, text: string): void {
    this.unstored.set(key, text);
    this.attempt((storage) => {
      storage.setItem(key, text);
      this.unstored.delete(key);
    });
  }

  remove(key: string): void {
    this.unstored.delete(key);
    this.attempt((storage) => storage.removeItem(key));
  }

  keys(): string[] {
    return [...new Set([...(this.attempt(Object.keys) ?? []), ...this.unstored.keys()])];
  }

  private attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

export const ofBrowser = new Store(() => localStorage);
const ofTab = new Store(() => sessionStorage);

export function storageFails(): boolean {
  return ofBrowser.unstored.size > 0;
}

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Nothing if the text is missing or damaged. */
export function parsed<Value>(text: string | null, schema: Schema<Value>): Value | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return read.success ? read.output : undefined;
}

/** Its text is a checksum, a space and JSON. */
export function slot<Value>(name: string, schema: Schema<Value>, store = ofBrowser) {
  const key = PREFIX + name;
  return {
    isEmpty: () => store.get(key) === null,
    /** Nothing if the slot is empty or damaged. */
    read(): Value | undefined {
      const [, sum, json = ""] = /^(\w+) (.*)$/s.exec(store.get(key) ?? "") ?? [];
      return sum === checksum(json) ? parsed(json, schema) : undefined;
    },
    write(value: Value): void {
      const json = JSON.stringify(value);
      store.set(key, `${checksum(json)} ${json}`);
    },
    remove: () => store.remove(key),
  };
}

/** What follows `start` in the names of the slots that begin so. */
export function namesAfter(start: string): string[] {
  const keys = ofBrowser.keys().filter((key) => key.startsWith(PREFIX + start));
  return keys.map((key) => key.slice((PREFIX + start).length));
}

const LANGUAGE_KEY = "misere.v1.language";
export const languageSlot = {
  read: () => parsed(ofBrowser.get(LANGUAGE_KEY), v.picklist(LANGUAGES)),
  write: (language: string) => ofBrowser.set(LANGUAGE_KEY, JSON.stringify(language)),
};

export const practiceSlot = (topic: string) => slot(`practice.${topic}`, practice);
export const setSlot = (topic: string) => slot(`set.${topic}`, v.array(gameSchema));
export const taskSlot = (topic: string) => slot(`task.${topic}`, task, ofTab);
/** The id of what this tab has open on a screen. */
export const openSlot = (screen: string) => slot(`open.${screen}`, v.string(), ofTab);
export const collectionSlot = slot("collection", collection, ofTab);

const starSlot = (topic: string) => slot(`stars.${topic}`, between(0, 5));
/** The highest level that has been beaten. */
export const starsOf = (topic: string) => starSlot(topic).read() ?? 0;

export function awardStars(topic: string, level: number): void {
  if (level > starsOf(topic)) starSlot(topic).write(level);
}
