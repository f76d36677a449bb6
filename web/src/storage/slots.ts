// Stored values by name, checked as they are read.
import * as v from "valibot";
import { LANGUAGES } from "../text/language";
import { parsed, type Schema, sealed, unsealed } from "./checksum";
import { database } from "./database";
import { gameSchema, starsSchema, studySchema, taskSchema } from "./formats";
import { ofBrowser, ofTab, type Store } from "./web-storage";

/** The lists read every entry, and few have changed since the last time. */
const lastRead = new Map<string, { text?: string; value: unknown }>();

/** A value that has been read is shared, and must not be changed. */
export function slot<Value>(name: string, schema: Schema<Value>, store: Store = database) {
  return {
    isEmpty: () => store.get(name) === undefined,
    /** Nothing if the slot is empty or damaged. */
    read(): Value | undefined {
      const text = store.get(name);
      if (lastRead.get(name)?.text !== text)
        lastRead.set(name, { text, value: unsealed(text, schema) });
      return lastRead.get(name)?.value as Value | undefined;
    },
    write: (value: Value) => store.set(name, sealed(value)),
    /** As it is stored, which shows cheaply whether it has changed. */
    text: () => store.get(name),
    remove: () => store.remove(name),
  };
}

const LANGUAGE_KEY = "misere.v1.language";
export const languageSlot = {
  read: () => parsed(ofBrowser.get(LANGUAGE_KEY), v.picklist(LANGUAGES)),
  write: (language: string) => ofBrowser.set(LANGUAGE_KEY, JSON.stringify(language)),
};

const tabSlot = <Value>(name: string, schema: Schema<Value>) =>
  slot(`misere.v2.${name}`, schema, ofTab);

export const taskSlot = (topic: string) => tabSlot(`task.${topic}`, taskSchema);
/** The id of what this tab has open on a screen. */
export const openSlot = (screen: string) => tabSlot(`open.${screen}`, v.string());
/** The game on the analysis board, while it is only being looked at. */
export const glanceSlot = tabSlot("glance", studySchema);
/** The last text with several games, and the rules that it was read by. */
export const collectionSlot = tabSlot(
  "collection",
  v.object({ text: v.string(), rules: gameSchema }),
);

database.onRenamed = (from, to) => {
  const [, screen = "", id] = from.split(".");
  if (openSlot(screen).read() === id) openSlot(screen).write(to.split(".")[2] ?? "");
};

const starSlot = (topic: string) => slot(`stars.${topic}`, starsSchema);
/** The highest level that has been beaten. */
export const starsOf = (topic: string) => starSlot(topic).read() ?? 0;

export function awardStars(topic: string, level: number): void {
  if (level > starsOf(topic)) starSlot(topic).write(level);
}
