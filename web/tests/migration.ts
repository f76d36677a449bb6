// The files in data/ are what the released pages left in localStorage. Every later page must open them whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./browser";
import { limitStorage } from "./keeping";
import type { Visitor } from "./visitor";

export const stateOf = (name: string): Record<string, string> =>
  JSON.parse(readFileSync(`tests/data/${name}.json`, "utf8"));

// As the first release wrote it. Every later one must read it.
const FIRST_FORMAT = `{"game":{"name":"pawnwar","switches":{"men":"2"},"start":"","moves":["a2a4","b7b6"]},
  "opponent":"friend","seat":0,"level":3,"beaten":2,"finished":false}`;

async function seesFirstAnalysis(visitor: Visitor): Promise<void> {
  await visitor.sees("h2", "Ann – ? 1-0");
  await visitor.sees("[aria-current=true]", "1… g5");
  await visitor.page.locator("td:first-child [data-square=h1]").waitFor();
  assert.equal(
    await visitor.moveText(),
    "1. e3 { solid [%clk 0:03:00] } 1... b5 ( 1... c5 ) ( 1... g5 ) 1-0",
  );
}

/** Of version2.json, and of the backup that was made from it. */
async function seesSecondState(visitor: Visitor): Promise<void> {
  await visitor.open("nim");
  await visitor.sees(".progress", /^★★★$/);
  await visitor.open("rabbit");
  await visitor.seesPosition("1h1h1h2/8/8/8/8/8/3R4/8 b");
  await visitor.sees(".status", "To move: Hounds.");
  await visitor.open("analysis");
  await visitor.sees("h2", "Bo – Győző 1-0");
  await visitor.sees("[aria-current=true]", "1… c5?");
  assert.equal(
    await visitor.moveText(),
    "{ Start } 1. e3 { [%eval 0.52] sound [%clk 0:03:00] } 1... b5 ( { Or } 1... c5 $2 { mine } ) 2. Bxb5 1-0",
  );
  await visitor.open("practice-take");
  await visitor.sees(".task-title", "Exercise 3 of 4");
  await visitor.sees(
    ".tasks",
    /1\.★ done2\.★ done3\.4\.Lessons1\. The last counter★ done2\. Leave four3.*Level 1solved: 1Level 2/,
  );
  // An earlier set, of which that page kept only the ticks.
  await visitor.open("v=1&game=take&exercises=9,10");
  await visitor.sees(".task-title", "Exercise 2 of 2");
  assert.equal((await visitor.recent()).length, 3);
}

export function migrationTests(): void {
  visit("opens all that version 1 stored", async (visitor) => {
    await visitor.open("");
    await visitor.inherit(stateOf("version1"));
    await visitor.open("analysis");
    await seesFirstAnalysis(visitor);
    await visitor.open("heaps");
    await visitor.seesPosition("3 5 7");
    await visitor.press("Undo");
    await visitor.seesPosition("2 3 7");
    await visitor.open("pawnwar");
    await visitor.seesPosition("8/p7/1p6/8/P7/8/1P6/8 w");
    await visitor.open("take");
    await visitor.sees(".status", "You win!");
    await visitor.open("nim");
    await visitor.sees(".progress b", /^★★$/);
    await visitor.page.reload();
    assert.equal((await visitor.recent()).length, 4);
  });

  visit("opens all that version 2 stored, once, and notices a changed digit", async (visitor) => {
    const state = stateOf("version2");
    await visitor.open("");
    await visitor.inherit(state);
    await seesSecondState(visitor);
    await visitor.tap(visitor.page.getByRole("button", { name: "Delete" }).last());
    await visitor.sees("[role=status]", "Deleted.");
    await visitor.reload();
    assert.equal((await visitor.recent()).length, 2);
    await visitor.inherit({
      "misere.v2.stars.21": state["misere.v2.stars.take"]?.replace(" 3", " 5") ?? "",
    });
    await visitor.open("nim");
    await visitor.sees(".refusal", "The stored game can't be read");
    assert.deepEqual(await visitor.page.locator(".progress b").allTextContents(), ["★★★"]);
  });

  visit("restores a backup of version 1", async (visitor) => {
    await visitor.open("recent");
    await visitor.openFile(readFileSync("tests/data/backup1.txt"));
    await visitor.sees(".backup", "Restored.");
    await seesSecondState(visitor);
  });

  visit(
    "recovers the analysis that version 2 marked as migrated without storing it",
    async (visitor) => {
      await visitor.open("");
      await visitor.inherit(stateOf("version2-out-of-room"));
      await visitor.open("analysis");
      await seesFirstAnalysis(visitor);
    },
  );

  visit(
    "marks a migration as done only once it is stored",
    async (visitor) => {
      const { page } = visitor;
      const makeRoom = await limitStorage(visitor, 500, stateOf("version1"));
      await visitor.open("analysis");
      await visitor.sees(".unsaved", "storage is full");
      await seesFirstAnalysis(visitor);
      const names = Object.keys(await visitor.stored());
      assert.deepEqual(
        names.filter((name) => name.includes("analysis")),
        [],
      );
      const restarted = await visitor.otherTab();
      await page.close();
      await makeRoom(restarted);
      await restarted.open("analysis");
      await seesFirstAnalysis(restarted);
      assert.equal((await restarted.recent()).length, 4);
    },
    {},
  );

  visit("keeps games and the language over a reload, and survives damage", async (visitor) => {
    const { page } = visitor;
    const store = (key: string, text: string) => visitor.inherit({ [`misere.v1.${key}`]: text });
    await visitor.open("v=1&game=rabbit&men=3");
    await visitor.move("e1d2");
    await visitor.sees(".log", "Computer");
    const fen = await visitor.fen();
    await visitor.press("HU, Magyar");
    await visitor.reload();
    await visitor.sees(".status", "Te jössz!");
    assert.equal(await visitor.fen(), fen);
    await visitor.press("EN, English");

    await store("play.pawnwar", FIRST_FORMAT);
    await visitor.open("");
    await page.getByRole("img", { name: "You have won at level Easy" }).waitFor();
    await visitor.open("pawnwar");
    await visitor.seesPosition("8/p7/1p6/8/P7/8/1P6/8 w");

    for (const [key, screen, text] of [
      ["play.heaps", "heaps", '{"game":'],
      ["play.antichess", "antichess", FIRST_FORMAT],
      ["play.pawnwar", "pawnwar", FIRST_FORMAT.replace("b7b6", "b7b3")],
      ["analysis", "analysis", '{"game":null}'],
    ] as const) {
      await store(key, text);
      await visitor.open(screen);
      await visitor.sees(".refusal", "The stored game can't be read");
    }
    await visitor.open("rabbit");
    assert.equal(await visitor.fen(), fen);
  });
}
