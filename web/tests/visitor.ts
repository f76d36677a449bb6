import type { Locator, Page } from "playwright-core";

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
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  }

  async tap(target: Locator): Promise<void> {
    const [x, y] = await this.centreOf(target);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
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
    await this.tap(this.square(move.slice(0, 2)));
    await this.tap(this.square(move.slice(2, 4)));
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

  /** Everything that a reload would find. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
