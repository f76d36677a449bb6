// What version 2 of the page kept in localStorage, as today's slots.
import * as v from "valibot";
import type { Line } from "../engine/questions";
import { savedRecordOf } from "../state/comments";
import { earlierKey, keyOf, lessonTasks, setTasks } from "../state/progress";
import { setIdOf } from "../state/sets";
import { studyOf } from "../state/study";
import { type Schema, unsealed } from "./checksum";
import {
  entryOf,
  gameSchema,
  playSchema,
  recordSchema,
  SOLVED,
  starsSchema,
  studySchema,
} from "./formats";
import { slot } from "./slots";
import { ofBrowser } from "./web-storage";

export const SECOND_PREFIX = "misere.v2.";

/** By their names. */
export type Slots = Record<string, unknown>;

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

const study = v.object({
  ...v.pick(studySchema, ["path", "flipped", "edited"]).entries,
  record: v.object({ ...v.pick(recordSchema, ["game", "tags", "result"]).entries, line }),
});

const practice = v.object({
  /** The checksums of the positions of lessons and sets that have been solved. */
  done: v.array(v.string()),
  /** How many, by level. */
  solved: v.record(v.string(), v.number()),
});

/** `name` follows the prefix. Nothing if the text is damaged. */
export function fromVersion2(name: string, text: string): Slots | undefined {
  const [kind, topic = ""] = name.split(".");
  const read = <Value>(schema: Schema<Value>, convert: (value: Value) => Slots) => {
    const value = unsealed(text, schema);
    return value === undefined ? undefined : convert(value);
  };
  if (kind === "stars") return read(starsSchema, (stars) => ({ [name]: stars }));
  if (kind === "set")
    return read(v.array(gameSchema), (games) => ({
      [`set.${topic}.${setIdOf(games)}`]: { games, time: Date.now(), isAssigned: true },
    }));
  if (kind === "practice")
    return read(practice, ({ done, solved }) => {
      // Where a lesson and the set had the same position, that page showed both as done.
      const games =
        slot(`${SECOND_PREFIX}set.${topic}`, v.array(gameSchema), ofBrowser).read() ?? [];
      const tasks = [...lessonTasks(topic), ...setTasks({ id: setIdOf(games), games })];
      const keys = done.flatMap((sum) => {
        const same = tasks.filter(({ game }) => earlierKey(game) === `earlier.${sum}`);
        return same.length > 0 ? same.map(keyOf) : `earlier.${sum}`;
      });
      const marks = Object.fromEntries(keys.map((key) => [key, SOLVED]));
      return { [`progress.${topic}`]: { marks, counted: solved } };
    });
  if (topic !== "analysis") return read(entryOf(playSchema), (entry) => ({ [name]: entry }));
  return read(entryOf(study), ({ time, value: { record, ...place } }) => ({
    [name]: { time, value: { ...studyOf(savedRecordOf(record)), ...place } },
  }));
}
