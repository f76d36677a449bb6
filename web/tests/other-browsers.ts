// The main flows in Firefox and WebKit. No one library drives Debian's builds of both.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { Builder } from "selenium-webdriver";

import { ADDRESS, onPath } from "./browser";

interface Driver {
  goTo(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

async function startFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: "firefox",
    executablePath: onPath(process.env.FIREFOX ?? "firefox-esr"),
  });
  const page = await browser.newPage();
  return {
    goTo: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

/** Asks again until there is an answer. */
async function until<Value>(what: string, ask: () => Promise<Value>): Promise<NonNullable<Value>> {
  for (const end = Date.now() + 60_000; Date.now() < end; await setTimeout(50)) {
    const answer = await ask().catch(() => undefined);
    if (answer) return answer;
  }
  return assert.fail(`waited in vain for ${what}`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function startWebKit(): Promise<Driver> {
  const port = await freePort();
  const server = spawn(onPath("xvfb-run"), ["-a", onPath("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => server.pid && process.kill(-server.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await until("WebKit's driver", () => fetch(`${address}/status`));
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return {
      goTo: (to) => driver.get(to),
      reload: () => driver.navigate().refresh(),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      click: (x, y) =>
        driver.actions({ async: true }).move({ x, y, duration: 0 }).press().release().perform(),
      close: () => driver.quit().finally(stop),
    };
  } catch (problem) {
    stop();
    throw problem;
  }
}

async function mainFlows(driver: Driver): Promise<void> {
  const find = (selector: string, text: string) =>
    `[document, document.querySelector("g-chess-board")?.shadowRoot]
      .flatMap((root) => [...(root?.querySelectorAll(${JSON.stringify(selector)}) ?? [])])
      .find((each) => each.textContent.includes(${JSON.stringify(text)}))`;
  const sees = (selector: string, text = "") =>
    until(`${selector} with ${text}`, () => driver.evaluate(`!!${find(selector, text)}`));
  const tap = async (selector: string, text = "") => {
    const centre = `((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    })(${find(selector, text)})`;
    const [x, y] = (await until(`${selector} with ${text}`, () => driver.evaluate(centre))) as [
      number,
      number,
    ];
    await driver.click(x, y);
  };
  const move = async (from: string, to: string) => {
    await tap(`[data-square=${from}]`);
    await sees(`.target[slot=${to}]`);
    await tap(`[data-square=${to}]`);
  };

  await driver.goTo(ADDRESS);
  await tap("a", "Losing chess");
  await move("g2", "g3");
  await sees(".status", "Your turn! Computer:");
  await tap("button", "Analyse");
  await sees(".best-lines li");
  await tap(".main-line button", "1. g3");
  await sees("[aria-current=true]", "1. g3");
  await tap("[aria-label='To the start']");
  await sees("[data-fen$='w - - 0 1']");
  await move("b2", "b3");
  await sees(".variation", "1. b3");
  await driver.reload();
  await sees(".variation", "1. b3");

  await driver.goTo(`${ADDRESS}#v=1&game=take&start=5`);
  await tap(".counter");
  await tap("button", "Take 1");
  await sees(".log", "Computer");
  await tap("button", "Why?");
  await sees(".verdict", "wins");

  await driver.goTo(`${ADDRESS}#practice-antichess`);
  await sees(".practice");
  await move("f5", "a5");
  await sees(".status", "Solved!");
  await tap("summary", "For teachers");
  await tap("button", "Make a set");
  await sees("button", "Print");
  await driver.goTo(`${ADDRESS}#recent`);
  await sees(".entries li:nth-child(3)");
}

export function otherBrowserTests(): void {
  for (const [name, start] of [
    ["Firefox", startFirefox],
    ["WebKit", startWebKit],
  ] as const) {
    it(`plays, analyses, stores and practises in ${name}`, async () => {
      const driver = await start();
      await mainFlows(driver).finally(() => driver.close());
    });
  }
}
