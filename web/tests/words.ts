import assert from "node:assert/strict";
import { visit } from "./browser";
import { GAMES } from "./practice";

export function wordTests(): void {
  visit("gives only advice that can be followed", async (visitor) => {
    for (const [game, advice] of [
      ["21", /these numbers: 4, 8, 12, 16, 20None of them/],
      ["21&start=20", /Only the last move is left/],
      ["take&start=8", /these numbers: 4, 0None of them/],
      ["heaps&start=1+1+1&misere=1", /Their number is odd, so the player to move takes the last/],
    ] as const) {
      await visitor.open(`v=1&game=${game}`);
      await visitor.press("Why?");
      await visitor.sees(".why", advice);
    }
  });

  visit("names the promotion, and the man that has swapped", async (visitor) => {
    await visitor.open("v=1&game=take&start=5");
    await visitor.press("Hint");
    await visitor.sees(".status", "Hint: take 1.");
    await visitor.open("v=1&game=antichess&start=8/1P6/8/8/8/8/8/6k1+w");
    await visitor.press("Hint");
    await visitor.sees(".status", /Hint: pawn b7–b8, becoming a \w+\./);
    await visitor.open("v=1&game=antichess&BlockedPawn=swap&start=8/8/8/2n5/2P5/8/8/8&moves=c4c5");
    await visitor.sees(".status", "pawn c4–c5, swapping places.");
  });

  visit("speaks of the rabbit and the hounds", async (visitor) => {
    await visitor.open("rabbit");
    await visitor.choose("A friend");
    for (const [move, reason] of [
      ["b8a7", "it is the rabbit's turn, and it is not on b8"],
      ["e1e2", "the rabbit can't hop to e2"],
      ["e1d2", "To move: Hounds."],
      ["d2c3", "it is the hounds' turn, and none is on d2"],
      ["b8b7", "the hound on b8 can't step to b7"],
    ] as const) {
      await visitor.move(move);
      await visitor.sees(".status", reason);
    }
    assert.doesNotMatch(
      (await visitor.page.locator("main").textContent()) ?? "",
      /White|Black|\bman\b/,
    );
  });

  visit("names no computer in a game that two friends have shared", async (visitor) => {
    await visitor.open("antichess");
    await visitor.choose("A friend");
    await visitor.move("e2e3");
    await visitor.sees(".log", "White: e3");
    const link = await visitor.shared("link");
    await visitor.open("");
    await visitor.stored(null);
    await visitor.open(link.split("#")[1] ?? "");
    await visitor.sees(".status", "To move: Black. White: pawn e2–e3.");
    assert.doesNotMatch(await visitor.page.locator(".front").innerText(), /Computer/);
    await visitor.choose("Computer");
    await visitor.sees(".status", "Your turn! White: pawn e2–e3.");
  });

  visit("says what the house rules do, in words that fit the board", async (visitor) => {
    const { page } = visitor;
    await visitor.open(
      "v=1&game=antichess&shuffle=0&Promotion=file&opponent=friend&start=1b6/P7/8/8/8/8/7p/8",
    );
    await visitor.sees(".card", "A pawn becomes a rook on the a and h files, a knight on b and g");
    await visitor.sees(".house-rule", "in ordinary chess, even if the back ranks are shuffled");
    await visitor.move("a7b8");
    await visitor.seesPosition("1N6/");

    await visitor.open("v=1&game=antichess&BlockedPawn=swap&start=8/8/8/2p5/2P5/8/8/8");
    await visitor.sees(".status", "No other move is left: swap a pawn");
    assert.deepEqual(await visitor.marked(".forced"), ["c4"]);

    await visitor.open("v=1&game=pawnwar&EnPassant=false&moves=a2a4,h7h6,a4a5,b7b5");
    await visitor.sees(".card", "By a house rule, there is no en passant.");
    await visitor.move("a5b6");
    await visitor.sees(".status", "en passant, which a house rule has switched off");

    await visitor.open("v=1&game=rabbit&moves=e1d2");
    await visitor.sees(".card", "by reaching the carrots");
    assert.doesNotMatch(await page.locator("main").innerText(), /top row/);
  });

  visit(
    "refuses a move in a whole Hungarian sentence",
    async (visitor) => {
      await visitor.open("antichess");
      await visitor.move("e2e5");
      await visitor.sees(".status", "a bábu nem léphet e2 mezőről e5 mezőre.");
    },
    { locale: "hu" },
  );

  visit("explains each house rule, and shows the heaps that are played", async (visitor) => {
    const { page } = visitor;
    for (const name of GAMES) {
      await visitor.open(name);
      const helps = await page.locator(".house-rule .aside").allTextContents();
      assert.ok(helps.length > 0 && helps.every((help) => help.length > 20), name);
    }
    await visitor.open("v=1&game=heaps");
    await visitor.tap(page.getByText("House rules"));
    const field = page.getByLabel("Heaps, like");
    assert.equal(await field.inputValue(), "2 3 4 5");
    await field.fill("");
    await visitor.keys("Enter");
    await visitor.seesPosition("3 5 7");
    assert.equal(await field.inputValue(), "3 5 7");
  });
}
