import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium } from "playwright-core";
import { Visitor } from "./visitor";

export const PAGE_FILE = resolve("../build-web/misere.html");

const program = process.env.CHROMIUM ?? "chromium";
const browser = await chromium.launch({
  executablePath: (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => resolve(folder, program))
    .find((path) => existsSync(path)),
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

/** A test in a new browser profile. It fails if the page logs an error or fetches anything. */
export function visit(
  name: string,
  test: (visitor: Visitor) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  it(name, async () => {
    const context = await browser.newContext({
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    const faults: string[] = [];
    const address = pathToFileURL(PAGE_FILE).href;
    context.on("console", (message) => faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!request.url().startsWith("blob:") && request.url() !== address)
        faults.push(request.url());
    });
    // With this, an engine outside a worker couldn't run at all.
    await context.addInitScript("delete window.WebAssembly");
    try {
      await test(new Visitor(await context.newPage(), address, options.hasTouch ?? false));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
