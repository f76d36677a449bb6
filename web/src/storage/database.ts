// The user's work, in IndexedDB. The page reads a copy in memory, and its changes are written behind it.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { merged } from "./merging";
import type { Store } from "./web-storage";

const NAME = "misere";
const VERSION = 3;
const OPENING_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 2000;

interface Layout extends DBSchema {
  slots: { key: string; value: string };
}

/** Without a text, a removal. */
export interface Change {
  name: string;
  text?: string;
}

/** Says that other slots have been stored, so it never is before them. */
export const isReceipt = (name: string) => name.startsWith("migrated.");

/** Removals make room for the rest. */
const rankOf = ({ name, text }: Change) => (text === undefined ? 0 : isReceipt(name) ? 2 : 1);

class Database implements Store {
  /** Why the last write failed, until one succeeds. */
  trouble?: "full" | "unavailable";
  /** Called when a slot has had to take another name, because another tab has changed it. */
  onRenamed?: (from: string, to: string) => void;
  /** As this tab last knew the browser to have it. */
  private stored = new Map<string, string>();
  private readonly pending = new Map<string, Change>();
  private writing: Change[] = [];
  private connection?: Promise<IDBPDatabase<Layout>>;
  private queue = Promise.resolve();
  private retry?: number;
  private readonly listeners = new Set<() => void>();

  get(name: string): string | undefined {
    return this.pending.has(name) ? this.pending.get(name)?.text : this.stored.get(name);
  }

  set(name: string, text?: string): void {
    if (text === this.get(name)) return;
    this.pending.set(name, { name, text });
    void this.flush();
  }

  remove(name: string): void {
    this.set(name, undefined);
  }

  names(): string[] {
    const all = new Set([...this.stored.keys(), ...this.pending.keys()]);
    return [...all].filter((name) => this.get(name) !== undefined);
  }

  /** What the browser doesn't have yet, each with the texts of this tab that it may have instead. */
  unsaved(): (Change & { replaces: string[] })[] {
    return [...this.pending.values()].map(({ name, text }) => {
      const earlier = [
        this.stored.get(name),
        this.writing.find((each) => each.name === name)?.text,
      ];
      return { name, text, replaces: earlier.flatMap((each) => each ?? []) };
    });
  }

  /** The listener is called after each attempt to write. Returns how to stop that. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Ends when all changes so far have been tried. */
  flush(): Promise<void> {
    return this.inTurn(() => this.write());
  }

  /** Takes in what other tabs have stored. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.read().catch(() => this.disconnect()));
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(job, job);
    return this.queue;
  }

  private connect(): Promise<IDBPDatabase<Layout>> {
    this.connection ??= openDB<Layout>(NAME, VERSION, {
      upgrade: (database) => database.createObjectStore("slots"),
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
    // A browser may leave the request unanswered, and the page must start all the same.
    const tooLate = new Promise<never>((_, reject) => setTimeout(reject, OPENING_MILLISECONDS));
    return Promise.race([this.connection, tooLate]);
  }

  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }

  private async read(): Promise<void> {
    const { store, done } = (await this.connect()).transaction("slots");
    const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    const found = new Map(names.map((name, at) => [name, texts[at] ?? ""]));
    // A change that is waiting must still be compared with what it was made from.
    for (const name of this.pending.keys()) {
      const base = this.stored.get(name);
      if (base === undefined) found.delete(name);
      else found.set(name, base);
    }
    this.stored = found;
  }

  private async write(): Promise<void> {
    if (this.pending.size === 0) return;
    clearTimeout(this.retry);
    this.writing = [...this.pending.values()].sort((a, b) => rankOf(a) - rankOf(b));
    try {
      const database = await this.connect();
      await this.commit(database, this.writing).catch(() => this.commitWhatFits(database));
      this.trouble = undefined;
    } catch (problem) {
      const isFull = problem instanceof DOMException && problem.name === "QuotaExceededError";
      this.trouble = isFull ? "full" : "unavailable";
      if (!isFull) this.disconnect();
      this.retry = window.setTimeout(() => this.flush(), RETRY_MILLISECONDS);
    }
    this.writing = [];
    for (const listener of this.listeners) listener();
  }

  /** A long record that finds no room doesn't hold a short game back. */
  private async commitWhatFits(database: IDBPDatabase<Layout>): Promise<void> {
    const problems: unknown[] = [];
    for (const change of this.writing) {
      if (isReceipt(change.name) && problems.length > 0) break;
      await this.commit(database, [change]).catch((problem) => problems.push(problem));
    }
    if (problems.length > 0) throw problems[0];
  }

  /** All or none. What another tab has changed meanwhile is neither replaced nor removed. */
  private async commit(database: IDBPDatabase<Layout>, changes: Change[]): Promise<void> {
    const transaction = database.transaction("slots", "readwrite");
    const { store } = transaction;
    const apply = async (change: Change) => {
      const { name, text } = change;
      const [theirs, base] = [await store.get(name), this.stored.get(name)];
      const isContested = theirs !== undefined && theirs !== base && theirs !== text;
      if (text === undefined) {
        if (!isContested) await store.delete(name);
        return { change, theirs, written: { name, text: isContested ? theirs : undefined } };
      }
      const written = isContested ? merged(name, text, theirs, base) : { name, text };
      await store.put(written.text, written.name);
      return { change, theirs, written };
    };
    const applied = Promise.all(changes.map(apply));
    // The transaction's error is the cause, and its requests only say that they were given up.
    applied.catch(() => transaction.abort()).catch(() => undefined);
    await transaction.done.catch(async (problem) => {
      throw transaction.error ?? (await applied.then(() => problem));
    });
    for (const { change, theirs, written } of await applied) this.settle(change, written, theirs);
  }

  private settle(change: Change, written: Change, theirs?: string): void {
    const { name } = change;
    const later = this.pending.get(name) === change ? undefined : this.pending.get(name);
    this.pending.delete(name);
    if (later) this.pending.set(written.name, { ...later, name: written.name });
    // A later change was made from ours, and will be merged with theirs in its turn.
    this.remember(written.name, later ? change.text : written.text);
    if (written.name === name) return;
    this.remember(name, theirs);
    this.onRenamed?.(name, written.name);
  }

  private remember(name: string, text?: string): void {
    if (text === undefined) this.stored.delete(name);
    else this.stored.set(name, text);
  }
}

export const database = new Database();
