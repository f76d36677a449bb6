// A storage that is full or missing, and the backup.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { phone, visit } from "./browser";
import type { Visitor } from "./visitor";

/**
 * Leaves so many bytes of the browser's real quota, and nothing of localStorage beyond `inherited`.
 * Gives how to make room again.
 */
export async function limitStorage(
  visitor: Visitor,
  bytes: number,
  inherited: Record<string, string> = {},
) {
  const { page } = visitor;
  await visitor.open("");
  const tools = await page.context().newCDPSession(page);
  const origin = await page.evaluate(() => location.origin);
  const { usage } = await tools.send("Storage.getUsageAndQuota", { origin });
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + bytes });
  await visitor.inherit(inherited);
  await page.evaluate(() => {
    let filler = "";
    for (let more = 2 ** 23; more >= 1; more /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(more));
        filler += "x".repeat(more);
      } catch {
        // Try with half as much.
      }
    }
  });
  return async (tab = visitor) => {
    const others = await tab.page.context().newCDPSession(tab.page);
    await others.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 2 ** 30 });
  };
}

/** A real quota is counted in blocks of each browser's own, so it can't leave room for just one text. */
export const refusingLongerThan = (room: number) => `{
  window.room = ${room};
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (text, name) {
    if (text.length > window.room) throw new DOMException("", "QuotaExceededError");
    return put.call(this, text, name);
  };
}`;

/** Whether the page asks before it is closed. */
async function asksToStay({ page }: Visitor): Promise<boolean> {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

async function backupOf(visitor: Visitor): Promise<string> {
  const [download] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.tap(visitor.page.getByRole("button", { name: "Save a backup" }).first()),
  ]);
  return readFileSync(await download.path(), "utf8");
}

const promising = (answer: boolean) => ({
  beforePage: `navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => { window.isAsked = true; return ${answer} }`,
});

export function keepingTests(): void {
  visit(
    "warns in sight when the storage is full, guards against leaving, and saves once there is room",
    async (visitor) => {
      const { page } = visitor;
      const makeRoom = await limitStorage(visitor, 1);
      await visitor.open("analysis");
      await visitor.paste('[White "Mine"]\n\n1. e3 b5 *');
      await visitor.sees(".moves h2", "Mine");
      await visitor.comment("keep this");
      await visitor.sees(".unsaved", "Not saved: the browser's storage is full.");
      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      assert.ok((await page.evaluate(() => scrollY)) > 300);
      assert.ok(await visitor.isInSight(page.locator(".unsaved")));
      assert.match(await backupOf(visitor), /keep this/);

      const asked = page.waitForEvent("dialog");
      await page.close({ runBeforeUnload: true });
      await (await asked).dismiss();
      await makeRoom();
      await page.locator(".unsaved").waitFor({ state: "detached" });
      assert.equal(await asksToStay(visitor), false);
      await visitor.reload();
      await visitor.sees(".comment", "keep this");
    },
    phone(360, 560),
  );

  visit(
    "saves what fits in a storage that is partly full, and lets the user delete",
    async (visitor) => {
      const { page } = visitor;
      await visitor.open("analysis");
      await visitor.paste(`[White "Long"]\n\n1. e3 { ${"and on ".repeat(2000)}} *`);
      await visitor.sees(".unsaved", "storage is full");
      await visitor.open("v=1&game=take&start=9&moves=1,2");
      assert.equal(await asksToStay(visitor), true);
      assert.equal((await visitor.recent()).length, 2);
      assert.match(Object.keys(await visitor.stored()).join(), /recent\.take/);
      await visitor.tap(
        page.locator("li", { hasText: "Long" }).getByRole("button", { name: "Delete" }),
      );
      await page.locator(".unsaved").waitFor({ state: "detached" });
      await visitor.reload();
      assert.equal((await visitor.recent()).length, 1);
    },
    { beforePage: refusingLongerThan(5000) },
  );

  visit(
    "loses no key that was typed just before the tab closed",
    async (visitor) => {
      const next = await visitor.otherTab();
      await visitor.open("v=1&game=antichess&ply=1&moves=e2e3");
      await visitor.comment("first");
      await visitor.untilSaved();
      // From now on the database is too slow to finish anything.
      await visitor.page.evaluate("IDBObjectStore.prototype.get = () => new Promise(() => {})");
      await visitor.page.keyboard.type(" and last");
      await visitor.page.goto("about:blank");
      await next.open("analysis");
      await next.sees(".comment", "first and last");
      await next.untilSaved();
      assert.equal((await next.recent()).length, 1);
    },
    {},
  );

  visit(
    "plays on, with a warning, where nothing can be stored",
    async (visitor) => {
      await visitor.open("v=1&game=take&start=9&moves=1,2");
      await visitor.sees(".unsaved", "can't store your work");
      await visitor.open("nim");
      await visitor.open("take");
      await visitor.seesPosition("6");
      assert.equal(await asksToStay(visitor), true);
    },
    {
      beforePage: `for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, { get() { throw Error("no") } })`,
    },
  );

  visit(
    "asks the browser to keep the work, and says no more if it will",
    async (visitor) => {
      await visitor.open("take");
      assert.equal(await visitor.page.evaluate("window.isAsked"), undefined);
      await visitor.take(1);
      await visitor.page.waitForFunction(
        () => "isAsked" in window && !document.querySelector(".offer"),
      );
    },
    promising(true),
  );

  visit(
    "offers a backup where the work may be erased, and restores it without replacing anything",
    async (visitor) => {
      await visitor.open("v=1&game=take&exercises=3,5");
      await visitor.solveTake();
      await visitor.open("v=1&game=antichess&ply=1&moves=e2e3");
      await visitor.comment("at school");
      await visitor.open("");
      await visitor.sees(".offer", "doesn't promise to keep your work");
      const backup = await backupOf(visitor);

      await visitor.stored(null);
      await visitor.open("practice-take");
      await visitor.solveTake();
      await visitor.open("recent");
      await visitor.untilSaved();
      const before = await visitor.stored();
      for (const [text, reason] of [
        ["1. e3 *", "this file is not a backup"],
        [backup.replace("at school", "at schoal"), "has been damaged"],
        [backup.slice(0, -40), "cut short"],
        [backup.replace('"version": 1', '"version": 2'), "its version is 2"],
      ] as const) {
        await visitor.openFile(text);
        await visitor.sees(".backup .refusal", reason);
      }
      assert.deepEqual(await visitor.stored(), before);
      await visitor.openFile(`\ufeff${backup.replaceAll("\n", "\r\n")}`);
      await visitor.sees(".backup", "Restored. New or updated items: 3.");
      await visitor.open("practice");
      await visitor.sees(".progress", "solved: 2");
      await visitor.open("practice-take");
      await visitor.sees(".task-title", "Exercise 2 of 2");

      await visitor.reopen("with your notes");
      await visitor.comment(" and at home");
      await visitor.open("recent");
      for (const count of [1, 0]) {
        await visitor.openFile(backup);
        await visitor.sees(".backup", `New or updated items: ${count}.`);
      }
      assert.equal((await visitor.recent()).length, 2);
      await visitor.open("analysis");
      await visitor.sees(".comment", "at school and at home");
    },
    promising(false),
  );
}
