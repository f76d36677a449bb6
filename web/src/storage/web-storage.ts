/** Texts by name. */
export interface Store {
  get(name: string): string | undefined;
  set(name: string, text: string): void;
  remove(name: string): void;
  names(): string[];
}

/** What the browser refuses to store lasts as long as the page. */
class WebStorage implements Store {
  private readonly refused = new Map<string, string>();

  constructor(private readonly storage: () => Storage) {}

  get(name: string): string | undefined {
    return this.refused.get(name) ?? this.attempt((storage) => storage.getItem(name)) ?? undefined;
  }

  /** False if the browser has refused it. */
  set(name: string, text: string): boolean {
    this.refused.set(name, text);
    this.attempt((storage) => {
      storage.setItem(name, text);
      this.refused.delete(name);
    });
    return !this.refused.has(name);
  }

  remove(name: string): void {
    this.refused.delete(name);
    this.attempt((storage) => storage.removeItem(name));
  }

  names(): string[] {
    return [...new Set([...(this.attempt(Object.keys) ?? []), ...this.refused.keys()])];
  }

  private attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

export const ofBrowser = new WebStorage(() => localStorage);
export const ofTab = new WebStorage(() => sessionStorage);

/** What follows `start` in the names that begin so. */
export function namesAfter(start: string, store: Store): string[] {
  const names = store.names().filter((name) => name.startsWith(start));
  return names.map((name) => name.slice(start.length));
}
