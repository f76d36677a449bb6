// The games and analyses that are kept. Each has a slot of its own, so none can replace another.
import * as v from "valibot";
import type { Schema } from "../storage/checksum";
import { database } from "../storage/database";
import {
  entryOf,
  playSchema,
  type SavedPlay,
  type SavedRecord,
  type SavedStudy,
  studySchema,
} from "../storage/formats";
import { newId } from "../storage/merging";
import { openSlot, slot } from "../storage/slots";
import { namesAfter } from "../storage/web-storage";

export const ANALYSIS = "analysis";

export interface Entry<Value> {
  id: string;
  time: number;
  value: Value;
}

interface Kind<Value> {
  schema: Schema<Value>;
  /** What would be lost with it, as against how it is shown. */
  content(value: Value): object;
  /** Such an entry only remembers the settings, until the next one takes its place. */
  isBlank(value: Value): boolean;
}

/** A value's content stays the same object until it changes. */
const contents = new WeakMap<object, string>();

/** The entries of one screen, and the one of them that this tab has open. */
export class Recent<Value extends object> {
  /** The open entry's content, as this tab last saw it. */
  private seen?: string;
  /** What this tab saved last. Reading a large record back would slow each step down. */
  private saved?: { text?: string; entry: Entry<Value> };

  constructor(
    readonly screen: string,
    private readonly kind: Kind<Value>,
  ) {}

  /** The newest first. */
  all(): Entry<Value>[] {
    return this.entries().filter(({ value }) => !this.kind.isBlank(value));
  }

  get openId(): string | undefined {
    const id = openSlot(this.screen).read();
    return id && !this.slotOf(id).isEmpty() ? id : this.entries()[0]?.id;
  }

  peek(id = this.openId): Value | undefined {
    return id ? this.slotOf(id).read()?.value : undefined;
  }

  /** Nothing if there is no such entry, or if it is damaged. */
  open(id = this.openId): Value | undefined {
    const value = this.peek(id);
    if (id) openSlot(this.screen).write(id);
    this.seen = value && this.contentOf(value);
    return value;
  }

  /** If another tab has changed or deleted the open entry meanwhile, this makes a new one. */
  save(value: Value): void {
    const id = openSlot(this.screen).read();
    const stored = id ? this.read(id) : undefined;
    if (!id || !stored || this.contentOf(stored.value) !== this.seen) {
      this.add(value);
      return;
    }
    const content = this.contentOf(value);
    const entry = { id, time: content === this.seen ? stored.time : Date.now(), value };
    this.put(entry);
    this.saved = { text: this.slotOf(id).text(), entry };
    this.seen = content;
  }

  /** Opens an entry with the same content if there is one, and otherwise a new one. */
  begin(value: Value): Value {
    const content = this.contentOf(value);
    const same = this.all().find((each) => this.contentOf(each.value) === content);
    if (!same) this.add(value);
    return (same && this.open(same.id)) ?? value;
  }

  put({ id, ...stored }: Entry<Value>): void {
    this.slotOf(id).write(stored);
  }

  remove(id: string): void {
    this.slotOf(id).remove();
  }

  private add(value: Value): void {
    const entries = this.entries();
    for (const { id } of entries.filter((each) => this.kind.isBlank(each.value))) this.remove(id);
    const id = newId();
    this.put({ id, time: Math.max(Date.now(), (entries[0]?.time ?? 0) + 1), value });
    this.open(id);
  }

  private read(id: string): Omit<Entry<Value>, "id"> | undefined {
    const slot = this.slotOf(id);
    return this.saved && slot.text() === this.saved.text ? this.saved.entry : slot.read();
  }

  private entries(): Entry<Value>[] {
    const read = (id: string) => {
      const stored = this.slotOf(id).read();
      return stored ? [{ id, ...stored }] : [];
    };
    const entries = namesAfter(`recent.${this.screen}.`, database).flatMap(read);
    return entries.sort((first, second) => second.time - first.time);
  }

  private slotOf(id: string) {
    return slot(`recent.${this.screen}.${id}`, entryOf(this.kind.schema));
  }

  private contentOf(value: Value): string {
    // The schema puts the fields in order, and drops those that are not kept.
    const { content, schema } = this.kind;
    const text = contents.get(content(value)) ?? JSON.stringify(content(v.parse(schema, value)));
    contents.set(content(value), text);
    return text;
  }
}

export const recentGames = (topic: string) =>
  new Recent<SavedPlay>(topic, {
    schema: playSchema,
    content: ({ game }) => game,
    isBlank: ({ game }) => game.moves.length === 0,
  });

export const recentAnalyses = () =>
  new Recent<SavedStudy>(ANALYSIS, {
    schema: studySchema,
    content: ({ record }) => record,
    isBlank: ({ record }) => isBlankRecord(record),
  });

export const isBlankRecord = ({ game, tags, result, comment, moves }: SavedRecord) =>
  !game.start && tags.length === 0 && result === "*" && !comment && moves.length === 0;
