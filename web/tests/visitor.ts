import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";

/** Runs before the page, so that it sees the clicks that the page refuses. */
export const WATCH_CLICKS =
  'addEventListener("click", (event) => { if (event.detail) window.lastClick = event }, true)';
export const WAS_REFUSED =
  'window.lastClick?.defaultPrevented && !lastClick.target.closest("g-chess-board")';

/** The explorer's answer moves what stands below it, so a person waits a moment before aiming. */
export async function letSettle(evaluate: (expression: string) => Promise<unknown>): Promise<void> {
  const isMoving = () => evaluate('!!document.querySelector(".explorer[aria-busy=true]")');
  for (const end = Date.now() + 10_000; Date.now() < end && (await isMoving()); ) {
    await setTimeout(20);
  }
}

/** Uses the page as a person does: with the mouse or a finger, and by reading it. */
export class Visitor {
  constructor(
    readonly page: Page,
    readonly address: string,
    private readonly hasTouch: boolean,
  ) {}

  /** Goes to a screen or a link, and waits until it has replaced the last one. */
  async open(fragment: string): Promise<void> {
    if (this.page.url() === `${this.address}#${fragment}`) return;
    const last = await this.page.$("main");
    await this.page.goto(`${this.address}#${fragment}`);
    await this.page.waitForFunction((main) => !main?.isConnected, last);
    await this.page.locator(".screen, .cards").waitFor();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.locator(".screen").waitFor();
  }

  async centreOf(target: Locator): Promise<[number, number]> {
    return target.evaluate((element) => {
      Reflect.set(window, "lastClick", undefined);
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  }

  async tapOnce(target: Locator): Promise<void> {
    const [x, y] = await this.centreOf(target);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Again, as a person would, while the page refuses it because the button is new there. */
  async tap(target: Locator): Promise<void> {
    await target.waitFor({ state: "attached" });
    await letSettle((expression) => this.page.evaluate(expression));
    do await this.tapOnce(target);
    while (await this.page.evaluate(WAS_REFUSED));
  }

  /**
   * Two taps on one place. The second comes once `between` has seen the first take effect, but it
   * bears the time of a double tap, however slow the machine is.
   */
  async doubleTap(target: Locator, between: () => Promise<unknown>, lower = 0): Promise<void> {
    const screen = await this.page.context().newCDPSession(this.page);
    const [x, y] = await this.centreOf(target);
    const touch = async (timestamp: number) => {
      const send = (type: "touchStart" | "touchEnd", touchPoints: { x: number; y: number }[]) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      const clicked = await this.page.evaluateHandle("window.lastClick");
      await Promise.all([send("touchStart", [{ x, y: y + lower }]), send("touchEnd", [])]);
      await this.page.waitForFunction((last) => Reflect.get(window, "lastClick") !== last, clicked);
    };
    let first: number;
    do {
      first = Date.now() / 1000;
      await touch(first);
    } while (await this.page.evaluate(WAS_REFUSED));
    await between();
    await touch(first + 0.2);
  }

  async drag(from: Locator, right: number, down: number): Promise<void> {
    const [x, y] = await this.centreOf(from);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + right, y + down, { steps: 3 });
    await this.page.mouse.up();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  press(name: string): Promise<void> {
    return this.tap(this.page.getByRole("button", { name, exact: true }));
  }

  choose(name: string): Promise<void> {
    return this.tap(this.page.getByRole("radio", { name, exact: true }));
  }

  square(name: string): Locator {
    return this.page.locator(`[data-square=${name}]`);
  }

  async move(move: string): Promise<void> {
    await this.tapOnce(this.square(move.slice(0, 2)));
    await this.tapOnce(this.square(move.slice(2, 4)));
  }

  /** Waits for the text, and says what stood there instead if it never comes. */
  async sees(selector: string, text: string | RegExp): Promise<void> {
    const place = this.page.locator(selector);
    await place
      .filter({ hasText: text })
      .first()
      .waitFor({ state: "attached" })
      .catch(async () => {
        throw new Error(`${selector} lacks ${text}: ${await place.allTextContents()}`);
      });
  }

  /** Waits for a FEN, or a Nim position, that starts so. */
  async seesPosition(start: string): Promise<void> {
    await this.page.locator(`[data-fen^="${start}"], [data-position="${start}"]`).waitFor();
  }

  async fen(): Promise<string> {
    return (await this.page.locator("[data-fen]").getAttribute("data-fen")) ?? "";
  }

  /** The squares that carry a mark, such as "target". */
  marked(mark: string): Promise<string[]> {
    return this.page.$$eval(`i:is(${mark})`, (marks) => marks.map(({ slot }) => slot).sort());
  }

  /** Reads the link, or for a board the PGN, off the dialog for sharing. */
  async shared(what: "link" | "pgn"): Promise<string> {
    await this.tap(this.page.getByRole("button", { name: /^(Share|Megosztás)$/ }));
    const text = await this.page
      .locator("dialog textarea")
      .nth(what === "link" ? 0 : 2)
      .inputValue();
    await this.keys("Escape");
    await this.page.locator("dialog").waitFor({ state: "detached" });
    return text;
  }

  async paste(text: string): Promise<void> {
    await this.page.locator(".load textarea").fill(text);
    await this.tap(this.page.locator(".load [type=submit]"));
  }

  /** Another tab of the same browser. */
  async otherTab(): Promise<Visitor> {
    return new Visitor(await this.page.context().newPage(), this.address, this.hasTouch);
  }

  /** The titles and details of the recent games, the newest first. */
  async recent(): Promise<string[]> {
    await this.open("recent");
    return this.page.locator(".entries li > :first-child").allTextContents();
  }

  async reopen(text: string): Promise<void> {
    await this.open("recent");
    await this.tap(this.page.locator(".entries button", { hasText: text }).first());
    await this.page.locator(".stage").waitFor();
  }

  /** In a Nim game with one heap. */
  async take(count: number): Promise<void> {
    await this.page.locator(".counter.free").first().waitFor();
    for (let each = 0; each < count; each++)
      await this.tap(this.page.locator(".counter").nth(each));
    await this.tap(this.page.locator(".take [aria-disabled=false]"));
  }

  /** Whether all of it is on the screen, with nothing over its middle. */
  isInSight(target: Locator): Promise<boolean> {
    return target.evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return (
        left >= 0 &&
        top >= 0 &&
        right <= innerWidth &&
        bottom <= innerHeight + 1 &&
        element.contains(over)
      );
    });
  }

  /** Waits until the page has nothing left to note down, should it be hidden. */
  async untilSaved(): Promise<void> {
    await this.page.waitForFunction(() => {
      document.dispatchEvent(new Event("visibilitychange"));
      return !Object.keys(localStorage).some((key) => key.includes("unsaved"));
    });
  }

  /** What the browser's database holds. With `changes`, it is given those first; null empties it. */
  stored(changes: Record<string, string> | null = {}): Promise<Record<string, string>> {
    return this.page.evaluate(async (texts) => {
      const answer = <Value>(request: IDBRequest<Value>) =>
        new Promise<Value>((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await answer(indexedDB.open("misere"));
      const slots = database.transaction("slots", "readwrite").objectStore("slots");
      if (!texts) slots.clear();
      for (const [name, text] of Object.entries(texts ?? {})) slots.put(text, name);
      const [names, all] = await Promise.all([answer(slots.getAllKeys()), answer(slots.getAll())]);
      database.close();
      return Object.fromEntries(names.map((name, at) => [name, all[at]]));
    }, changes);
  }

  /** Into localStorage, as an earlier version of the page would have left it. */
  inherit(texts: Record<string, string>): Promise<void> {
    return this.page.evaluate((all) => {
      for (const [key, text] of Object.entries(all)) localStorage.setItem(key, text);
    }, texts);
  }

  /** Key by key, at the end of the move's comment. */
  async comment(text: string): Promise<void> {
    await this.tap(this.page.locator(".notes textarea:enabled").first());
    await this.keys("Control+End");
    await this.page.keyboard.type(text);
  }

  /** The moves of the record on the analysis board, as they are exported, on one line. */
  async moveText(): Promise<string> {
    return (await this.shared("pgn"))
      .replace(/^.*?\n\n/s, "")
      .replace(/\s+/g, " ")
      .trim();
  }

  openFile(content: string | Buffer): Promise<void> {
    const file = { name: "file", mimeType: "text/plain", buffer: Buffer.from(content) };
    return this.page.locator("[type=file]").setInputFiles(file);
  }

  phase(phase: string): Promise<void> {
    return this.page.locator(`[data-phase=${phase}]`).waitFor();
  }

  /** Plays an exercise of Take away to its end, without a slip. */
  async solveTake(): Promise<void> {
    await this.phase("asking");
    for (;;) {
      const left = Number(await this.page.locator(".nim").getAttribute("data-position"));
      await this.take(left % 4);
      if (left < 4) return this.phase("solved");
      await this.page.locator(`[data-phase=asking] .nim:not([data-position="${left}"])`).waitFor();
    }
  }
}
