import assert from "node:assert/strict";
import { visit } from "./browser";

// As the first release wrote it. Every later one must read it.
const FIRST_FORMAT = `{"game":{"name":"pawnwar","switches":{"men":"2"},"start":"","moves":["a2a4","b7b6"]},
  "opponent":"friend","seat":0,"level":3,"beaten":2,"finished":false}`;

export function storageTests(): void {
  visit("keeps games and the language over a reload, and survives damage", async (visitor) => {
    const { page } = visitor;
    const store = (key: string, text: string) =>
      page.evaluate(([name, value]) => localStorage.setItem(`misere.v1.${name}`, value), [
        key,
        text,
      ] as const);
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
