import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { Visitor, WATCH_CLICKS } from "./visitor";

export const PAGE_FILE = resolve("../build-web/misere.html");

export function onPath(program: string): string {
  const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => resolve(folder, program));
  return paths.find((path) => existsSync(path)) ?? assert.fail(`${program} is not installed`);
}

const browser = await chromium.launch({
  // Without a graphics card, emulating one is the slower way.
  args: ["--disable-gpu"],
  executablePath: onPath(process.env.CHROMIUM ?? "chromium-headless-shell"),
});

export const closeBrowser = () => browser.close();

/** Runs one of the native programs, and gives what it prints. */
export function native(name: string, words: string[], input = ""): string {
  return execFileSync(`../build/bin/${name}`, words, { input, encoding: "utf8" }).trim();
}

export const HUNGARIAN_PHONE = {
  locale: "hu-HU",
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
};

export const phone = (width: number, height: number) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

export const ADDRESS = pathToFileURL(PAGE_FILE).href;

interface Tab {
  page: Page;
  /** Whatever the page has logged, thrown or fetched. */
  faults: string[];
}

async function newTab(options: BrowserContextOptions): Promise<Tab> {
  const usual = {
    locale: "en-GB",
    reducedMotion: "reduce",
    viewport: { width: 900, height: 640 },
  } as const;
  const context = await browser.newContext({ ...usual, ...options });
  context.setDefaultTimeout(90_000);
  const faults: string[] = [];
  context.on("console", (message) => faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (!request.url().startsWith("blob:") && request.url() !== ADDRESS) faults.push(request.url());
  });
  // With this, an engine outside a worker couldn't run at all.
  await context.addInitScript("delete window.WebAssembly");
  await context.addInitScript(WATCH_CLICKS);
  return { page: await context.newPage(), faults };
}

/** Opening a tab costs more than most tests do, so those without options hand theirs on. */
const idleTabs: Tab[] = [];

/** A test that starts with nothing stored. It fails if the page logs an error or fetches anything. */
export function visit(
  name: string,
  test: (visitor: Visitor) => Promise<void>,
  options?: BrowserContextOptions & { beforePage?: string },
): void {
  it(name, async () => {
    const tab = (!options && idleTabs.pop()) || (await newTab(options ?? {}));
    const { page, faults } = tab;
    const visitor = new Visitor(page, ADDRESS, options?.hasTouch ?? false);
    try {
      if (options?.beforePage) await page.addInitScript(options.beforePage);
      await test(visitor);
      assert.deepEqual(faults, []);
    } catch (problem) {
      await page.context().close();
      throw problem;
    }
    const isUsual = !options && (await page.locator("html").getAttribute("lang")) === "en";
    if (!isUsual) return page.context().close();
    await visitor.open("");
    await visitor.untilSaved();
    await visitor.stored(null);
    await page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
    });
    // The page reads its database again at each change of screen.
    await visitor.open("nim");
    idleTabs.push(tab);
  });
}
