// The games and analyses that are kept. Each has a slot of its own, so none can replace another.
import * as v from "valibot";
import {
  namesAfter,
  openSlot,
  playSchema,
  type SavedPlay,
  type SavedStudy,
  type Schema,
  slot,
  studySchema,
} from "./storage";

export const ANALYSIS = "analysis";
/** Of a screen's finished games or unchanged records. Anything else stays until it is deleted. */
const MOST_DISPOSABLE = 50;

export interface Entry<Value> {
  id: string;
  time: number;
  value: Value;
}

interface Kind<Value> {
  schema: Schema<Value>;
  /** What would be lost with it, as against how it is shown. */
  content(value: Value): unknown;
  isBlank(value: Value): boolean;
  isDisposable(value: Value): boolean;
}

/** The entries of one screen, and the one of them that this tab has open. */
export class Recent<Value> {
  /** The open entry's content, as this tab last saw it. */
  private seen?: string;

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
    const stored = id ? this.slotOf(id).read() : undefined;
    if (!id || !stored || this.contentOf(stored.value) !== this.seen) {
      this.add(value);
      return;
    }
    const content = this.contentOf(value);
    this.put({ id, time: content === this.seen ? stored.time : Date.now(), value });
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
    const blank = entries.filter((each) => this.kind.isBlank(each.value));
    const disposable = entries.filter((each) => this.kind.isDisposable(each.value));
    for (const { id } of [...blank, ...disposable.slice(MOST_DISPOSABLE)]) this.remove(id);
    const id = Math.random().toString(36).slice(2);
    this.put({ id, time: Math.max(Date.now(), (entries[0]?.time ?? 0) + 1), value });
    this.open(id);
  }

  private entries(): Entry<Value>[] {
    const read = (id: string) => {
      const stored = this.slotOf(id).read();
      return stored ? [{ id, ...stored }] : [];
    };
    const entries = namesAfter(`recent.${this.screen}.`).flatMap(read);
    return entries.sort((first, second) => second.time - first.time);
  }

  private slotOf(id: string) {
    const schema = v.object({ time: v.number(), value: this.kind.schema });
    return slot(`recent.${this.screen}.${id}`, schema as Schema<Omit<Entry<Value>, "id">>);
  }

  private contentOf(value: Value): string {
    // The schema puts the fields in order, and drops those that are not kept.
    return JSON.stringify(this.kind.content(v.parse(this.kind.schema, value)));
  }
}

export const recentGames = (topic: string) =>
  new Recent<SavedPlay>(topic, {
    schema: playSchema,
    content: ({ game }) => game,
    isBlank: ({ game }) => game.moves.length === 0,
    isDisposable: ({ finished }) => finished,
  });

export const recentAnalyses = () =>
  new Recent<SavedStudy>(ANALYSIS, {
    schema: studySchema,
    content: ({ record }) => record,
    isBlank: ({ record: { game, line } }) =>
      !game.start && line.moves.length === 0 && !line.comments?.length,
    isDisposable: ({ edited }) => !edited,
  });
