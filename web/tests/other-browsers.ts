// The main flows in Firefox and WebKit. No one library drives Debian's builds of both.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { inflateSync } from "node:zlib";
import { launch } from "puppeteer-core";
import { Builder } from "selenium-webdriver";

import { ADDRESS, onPath } from "./browser";
import { refusingLongerThan } from "./keeping";
import { stateOf } from "./migration";
import { letSettle, WAS_REFUSED, WATCH_CLICKS } from "./visitor";

interface Driver {
  goTo(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** As a PDF, if the browser's driver can. */
  print?(): Promise<Uint8Array>;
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
    type: (text) => page.keyboard.type(text),
    print: () => page.pdf({ format: "a4" }),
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
      type: (text) => driver.actions({ async: true }).sendKeys(text).perform(),
      close: () => driver.quit().finally(stop),
    };
  } catch (problem) {
    stop();
    throw problem;
  }
}

/** Uses the page as a person does. */
function handsOn(driver: Driver) {
  const find = (selector: string, text: string) =>
    `[document, document.querySelector("g-chess-board")?.shadowRoot]
      .flatMap((root) => [...(root?.querySelectorAll(${JSON.stringify(selector)}) ?? [])])
      .find((each) => each.textContent.includes(${JSON.stringify(text)}))`;
  const sees = (selector: string, text = "") =>
    until(`${selector} with ${text}`, () => driver.evaluate(`!!${find(selector, text)}`));
  const tap = async (selector: string, text = "") => {
    const centre = `((element) => {
      if (!("lastClick" in window)) ${WATCH_CLICKS};
      window.lastClick = undefined;
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    })(${find(selector, text)})`;
    await sees(selector, text);
    await letSettle(driver.evaluate);
    do {
      const [x, y] = (await until(`${selector} with ${text}`, () => driver.evaluate(centre))) as [
        number,
        number,
      ];
      await driver.click(x, y);
    } while (await driver.evaluate(`!!(${WAS_REFUSED})`));
  };
  const run = (statements: string) => driver.evaluate(`(() => { ${statements} })()`);
  const move = async (from: string, to: string) => {
    await tap(`[data-square=${from}]`);
    await sees(`.target[slot=${to}]`);
    await tap(`[data-square=${to}]`);
  };

  return { sees, tap, move, run };
}

async function mainFlows(driver: Driver): Promise<void> {
  const { sees, tap, move } = handsOn(driver);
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
  await driver.goTo(`${ADDRESS}#recent`);
  await sees(".entries li:nth-child(3)");
}

async function setFlows(driver: Driver): Promise<void> {
  const { sees, tap } = handsOn(driver);
  const sheet = () =>
    until("the sheet", () =>
      driver.evaluate('document.querySelector("#printout").shadowRoot.textContent'),
    );
  await driver.goTo(`${ADDRESS}#practice-pawnwar`);
  await tap("summary", "For teachers");
  await tap("button", "Make a set");
  const made = await sheet();
  assert.match(String(made), /Pawn war: level 1.*6\. .*Answer key/s);
  await tap("button", "Share");
  const link = await until("the link", () =>
    driver.evaluate('document.querySelector("dialog textarea").value'),
  );
  await tap("dialog [aria-label=Close]");
  await tap(".kept-sets [aria-label=Delete]");
  await sees(".deleted");
  await driver.goTo(String(link));
  await sees(".task-title", "Exercise 1 of 6");
  await driver.reload();
  await tap("summary", "For teachers");
  assert.equal(await sheet(), made);
  await driver.evaluate('void (window.print = () => { document.title = "printed" })');
  await tap("button", "Print");
  await sees("title", "printed");
  const pdf = await driver.print?.();
  // The sheet and the key, and nothing of the page.
  if (pdf) assert.equal(pagesOf(pdf), 2);
}

/** A PDF may keep its pages' dictionaries in packed streams. */
function pagesOf(pdf: Uint8Array): number | undefined {
  const text = Buffer.from(pdf).toString("latin1");
  const streams = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)].map(
    ([, packed = ""]) => inflateSync(Buffer.from(packed, "latin1")).toString("latin1"),
  );
  return [text, ...streams].join().match(/\/Type ?\/Page\b/g)?.length;
}

async function storageFlows(driver: Driver): Promise<void> {
  const { sees, tap, run } = handsOn(driver);
  const isGuarded = () =>
    driver.evaluate('!dispatchEvent(new Event("beforeunload", { cancelable: true }))');
  const earlier = { ...stateOf("version1"), ...stateOf("version2") };
  await run(`Object.assign(localStorage, ${JSON.stringify(earlier)})`);
  await driver.goTo(`${ADDRESS}#recent`);
  await sees(".entries button", "Ann – ? 1-0");
  await tap(".entries button", "Bo – Győző");
  await sees(".comment", "mine");

  await run(refusingLongerThan(0));
  await tap(".main-line button", "Bxb5");
  await sees("[aria-current=true]", "Bxb5");
  await tap(".notes textarea");
  await driver.type("no room");
  await sees(".unsaved", "storage is full");
  assert.equal(await isGuarded(), true);
  // The download is caught on its way out.
  await run(`const make = URL.createObjectURL;
    URL.createObjectURL = (blob) => make((window.backup = blob));
    HTMLAnchorElement.prototype.click = () => {}`);
  await tap(".unsaved button");
  await until("the backup", () => driver.evaluate("!!window.backup"));
  await run("window.room = Infinity");
  await sees("body:not(:has(.unsaved))");
  assert.equal(await isGuarded(), false);

  await driver.goTo(`${ADDRESS}#recent`);
  await tap(".entries li:first-child [aria-label=Delete]");
  await sees(".deleted");
  await run(`const chosen = new DataTransfer();
    chosen.items.add(new File([backup], "backup.json"));
    const chooser = document.querySelector("[type=file]");
    chooser.files = chosen.files;
    chooser.dispatchEvent(new Event("change"))`);
  await sees(".backup", "New or updated items: 1.");
  await tap(".entries button", "Bo – Győző");
  await tap(".notes textarea");
  await driver.type(" at all");
  await driver.reload();
  await sees(".comment", "no room at all");
}

export function otherBrowserTests(): void {
  for (const [name, start] of [
    ["Firefox", startFirefox],
    ["WebKit", startWebKit],
  ] as const) {
    it(`plays, analyses, practises, prints and stores in ${name}`, async () => {
      const driver = await start();
      try {
        for (const flows of [mainFlows, setFlows, storageFlows]) await flows(driver);
      } finally {
        await driver.close();
      }
    });
  }
}
