import assert from "node:assert/strict";
import { visit } from "./browser";
import type { Visitor } from "./visitor";

// As the first release wrote it. Every later one must read it.
const FIRST_FORMAT = `{"game":{"name":"pawnwar","switches":{"men":"2"},"start":"","moves":["a2a4","b7b6"]},
  "opponent":"friend","seat":0,"level":3,"beaten":2,"finished":false}`;

const FIRST_ANALYSIS = `{"game":{"name":"antichess","switches":{},"start":"","moves":["e2e3","b7b5"]},
  "source":"[White \\"Ann\\"]\\n[Variant \\"Antichess\\"]\\n\\n1. e3 { solid } b5 ( 1... c5 ) 1-0\\n\\n",
  "sideLine":["e2e3","g7g5","f1a6"],"ply":2,"flipped":true}`;
const WITH_EARLIER = `{"game":{"name":"heaps","switches":{"misere":"1"},"start":"","moves":[]},
  "earlier":{"name":"heaps","switches":{},"start":"3 5 7","moves":["1 1","2 2"]},
  "opponent":"computer","seat":0,"level":2,"beaten":4,"finished":false}`;
// As version 2 was first written.
const SECOND_FORMAT = {
  "stars.take": "360caa42 3",
  "recent.take.a": `1ad6f5f4 {"time":1,"value":{"game":{"name":"take","switches":{},"start":"9","moves":["1","2"]},"movers":[0,3],"opponent":"computer","seat":0,"level":3,"finished":false}}`,
  "recent.analysis.b": `0e9b1ccc {"time":2,"value":{"record":{"game":{"name":"rabbit","switches":{},"start":"","moves":[]},"tags":[{"name":"White","value":"Bo"}],"result":"*","line":{"moves":[{"move":"e1d2","glyphs":[1],"variations":[{"moves":[{"move":"e1f2","comments":["or"]}]}]}]}},"path":[1],"flipped":false,"edited":true}}`,
  "practice.take": `e37a3f2f {"done":[],"solved":{"2":7}}`,
};

function storeAll({ page }: Visitor, prefix: string, texts: Record<string, string>): Promise<void> {
  const pairs = Object.entries(texts).map(([key, text]) => [prefix + key, text] as const);
  return page.evaluate((all) => {
    for (const [key, text] of all) localStorage.setItem(key, text);
  }, pairs);
}

export function storageTests(): void {
  visit("opens all that version 1 stored", async (visitor) => {
    await visitor.open("");
    await storeAll(visitor, "misere.v1.", { analysis: FIRST_ANALYSIS, "play.heaps": WITH_EARLIER });
    await visitor.open("analysis");
    await visitor.sees(".main-line", "1. e3solid1… b51… c51… g52. Ba6");
    await visitor.sees("[aria-current=true]", "1… g5");
    await visitor.sees("h2", "Ann – ? 1-0");
    await visitor.page.locator("td:first-child [data-square=h1]").waitFor();
    await visitor.open("heaps");
    await visitor.seesPosition("2 3 4 5");
    await visitor.sees(".card", "Whoever moves last loses.");
    await visitor.press("Undo");
    await visitor.seesPosition("2 3 7");
    await visitor.open("nim");
    await visitor.sees(".progress", "★★★★");
    await visitor.page.reload();
    assert.equal((await visitor.recent()).length, 2);
  });

  visit("opens what version 2 stored, and notices a changed digit", async (visitor) => {
    await visitor.open("");
    await storeAll(visitor, "misere.v2.", SECOND_FORMAT);
    await visitor.open("nim");
    await visitor.sees(".progress", "★★★");
    await visitor.open("practice");
    await visitor.sees(".progress", "solved: 7");
    await visitor.open("analysis");
    await visitor.sees(".main-line", "1. Rd2!1. Rf2or");
    await visitor.open("take");
    await visitor.seesPosition("6");
    await storeAll(visitor, "misere.v2.", {
      "recent.take.a": SECOND_FORMAT["recent.take.a"].replace('"9"', '"8"'),
    });
    await visitor.reload();
    await visitor.sees(".refusal", "The stored game can't be read");
  });

  visit(
    "keeps a game when its link is opened twice, or New game is pressed twice",
    async (visitor) => {
      await visitor.open("v=1&game=take&start=20");
      await visitor.choose("A friend");
      await visitor.take(3);
      await visitor.seesPosition("17");
      await visitor.open("v=1&game=take&start=20");
      await visitor.seesPosition("20");
      await visitor.press("Back to your unfinished game");
      await visitor.seesPosition("17");
      for (const count of [1, 2]) {
        await visitor.press("New game");
        await visitor.seesPosition("20");
        await visitor.take(count);
        await visitor.seesPosition(`${20 - count}`);
      }
      assert.equal((await visitor.recent()).length, 3);
      await visitor.tap(visitor.page.getByRole("button", { name: "Delete" }).last());
      await visitor.sees("[role=status]", "Deleted.");
      assert.equal(await visitor.page.locator(".entries li").count(), 2);
      await visitor.press("Undo");
      await visitor.tap(visitor.page.locator(".entries li:nth-child(3) > :first-child"));
      await visitor.seesPosition("17");
    },
  );

  visit(
    "keeps an analysis when a link, a game or the start position takes its place",
    async (visitor) => {
      const replacements = [
        () => visitor.open("v=1&game=rabbit&ply=1&moves=e1d2"),
        () => visitor.press("Start position"),
        async () => {
          await visitor.open("v=1&game=pawnwar&moves=a2a4,h7h5");
          await visitor.press("Analyse");
        },
      ];
      await visitor.open("analysis");
      await visitor.paste('[White "Mine"]\n\n1. g3 { my idea } g6 *');
      for (const replace of replacements) {
        await visitor.sees(".comment", "my idea");
        await replace();
        await visitor.sees(".moves h2", "Moves");
        await visitor.reopen("Mine");
      }
      await visitor.sees(".comment", "my idea");
    },
  );

  visit(
    "lets two tabs play the same game without losing either's moves or stars",
    async (first) => {
      await first.open("v=1&game=take&start=20&moves=1,1");
      await first.choose("A friend");
      await first.sees(".status", "Player 1");
      const second = await first.otherTab();
      await second.open("take");
      await first.take(1);
      await first.seesPosition("17");
      await second.take(3);
      await second.seesPosition("15");
      await first.reload();
      await first.seesPosition("17");

      await second.open("v=1&game=take&start=5");
      await second.choose("Computer");
      await second.choose("Medium");
      await second.take(1);
      await second.sees(".log", "Computer");
      await second.take(Number(await second.page.locator(".nim").getAttribute("data-position")));
      await second.sees(".status", "You win!");
      await first.take(1);
      await first.seesPosition("16");
      assert.equal((await first.recent()).length, 3);
      await first.open("nim");
      await first.sees(".progress", "★★★");
    },
    {},
  );

  visit("keeps games and the language over a reload, and survives damage", async (visitor) => {
    const { page } = visitor;
    const store = (key: string, text: string) => storeAll(visitor, "misere.v1.", { [key]: text });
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

  visit(
    "plays on, with a warning, where nothing can be stored",
    async (visitor) => {
      await visitor.open("v=1&game=take&start=9&moves=1,2");
      await visitor.sees(".refusal", "can't store your games");
      await visitor.open("nim");
      await visitor.open("take");
      await visitor.seesPosition("6");
    },
    {
      beforePage: 'Object.defineProperty(window, "localStorage", { get() { throw Error("no") } })',
    },
  );
}
