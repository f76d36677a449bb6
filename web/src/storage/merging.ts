// Two texts for one slot, from two tabs, devices or versions, are joined so that neither is lost.
import * as v from "valibot";
import { type Schema, sealed, unsealed } from "./checksum";
import {
  type Cards,
  cardsSchema,
  entryOf,
  playSchema,
  progressSchema,
  repertoireSchema,
  setSchema,
  starsSchema,
  studySchema,
} from "./formats";

export const newId = () => Math.random().toString(36).slice(2);

function highest(first: Record<string, number>, second: Record<string, number>) {
  const all = { ...first };
  for (const [key, value] of Object.entries(second)) all[key] = Math.max(all[key] ?? 0, value);
  return all;
}

function latest(first: Cards, second: Cards): Cards {
  const newer = Object.entries(second).filter(([key, { time }]) => time > (first[key]?.time ?? 0));
  return { ...first, ...Object.fromEntries(newer) };
}

interface Kind {
  pattern: RegExp;
  isSound(text: string): boolean;
  /** Of a game or an analysis: what would be lost with it, as against how it is shown. */
  content?(text?: string): string | undefined;
  /** Nothing if each needs a slot of its own. */
  join(ours: string, theirs: string, base?: string): string | undefined;
}

function joinable<Value>(
  pattern: RegExp,
  schema: Schema<Value>,
  join: (ours: Value, theirs: Value) => Value,
): Kind {
  return {
    pattern,
    isSound: (text) => unsealed(text, schema) !== undefined,
    join: (ours, theirs) => {
      const [first, second] = [unsealed(ours, schema), unsealed(theirs, schema)];
      return first === undefined || second === undefined ? ours : sealed(join(first, second));
    },
  };
}

function entry<Value>(pattern: RegExp, value: Schema<Value>, part: keyof Value): Kind {
  const content = (text?: string) => JSON.stringify(unsealed(text, entryOf(value))?.value[part]);
  return {
    pattern,
    isSound: (text) => content(text) !== undefined,
    content,
    join: (ours, theirs, base) => {
      const other = content(theirs);
      return other && (other === content(ours) || other === content(base)) ? ours : undefined;
    },
  };
}

const KINDS = [
  entry(/^recent\.analysis\.\w+$/, studySchema, "record"),
  entry(/^recent\.\w+\.\w+$/, playSchema, "game"),
  joinable(/^stars\.\w+$/, starsSchema, Math.max),
  joinable(/^progress\.\w+$/, progressSchema, (ours, theirs) => ({
    marks: highest(ours.marks, theirs.marks),
    counted: highest(ours.counted, theirs.counted),
  })),
  joinable(/^set\.\w+\.\w+$/, setSchema, (ours, theirs) => ({
    ...theirs,
    ...ours,
    time: Math.max(ours.time, theirs.time),
    isAssigned: ours.isAssigned || theirs.isAssigned,
  })),
  joinable(/^repertoire\.\w+$/, repertoireSchema, (_, theirs) => theirs),
  joinable(/^cards\.\w+$/, cardsSchema, latest),
  joinable(/^migrated\./, v.string(), (ours) => ours),
];

export const kindOf = (name: string) => KINDS.find(({ pattern }) => pattern.test(name));

/** All but the id of an entry's name. */
export const stemOf = (name: string) => name.slice(0, name.lastIndexOf(".") + 1);

/** What to store, and under which name. `base` is the text that ours was made from. */
export function merged(name: string, ours: string, theirs: string, base?: string) {
  const text = kindOf(name)?.join(ours, theirs, base);
  return text === undefined ? { name: stemOf(name) + newId(), text: ours } : { name, text };
}
