import assert from "node:assert/strict";
import { HUNGARIAN_PHONE, visit } from "./browser";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";

export function playTests(): void {
  visit("takes moves by drag, keyboard and typing, and says why others fail", async (visitor) => {
    const { page } = visitor;
    await visitor.open("antichess");
    await visitor.choose("A friend");
    await visitor.sees(".status", "To move: White.");
    await visitor.tap(visitor.square("g1"));
    assert.deepEqual(await visitor.marked(".target"), ["f3", "h3"]);
    await visitor.tap(visitor.square("g3"));
    await visitor.sees(".status", "the man on g1 can't move to g3. A knight jumps");
    await visitor.move("e7e5");
    await visitor.sees(".status", "White is to move and has no man on e7");

    const side = (await visitor.square("e2").boundingBox())?.height ?? 0;
    await visitor.drag(visitor.square("e2"), 0, -side);
    await visitor.sees(".status", "White: pawn e2–e3.");
    await visitor.square("a7").focus();
    await visitor.keys("ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Enter");
    await visitor.sees(".status", "Black: pawn b7–b5. You must capture.");
    assert.deepEqual(await visitor.marked(".forced"), ["f1"]);
    await visitor.move("a2a3");
    await visitor.sees(".status", "a capture is compulsory: Bxb5");

    await visitor.press("HU, Magyar");
    await visitor.sees(".status", "Ütni kötelező.");
    await visitor.move("a2a3");
    await visitor.sees(".status", "ütni kötelező: Fxb5");
    await visitor.tap(page.getByRole("button", { name: "f1, Világos futó, léphet" }));
    await page.getByRole("button", { name: "b5, Sötét gyalog, ide léphet" }).waitFor();
    await visitor.tap(page.getByText("Lépések", { exact: true }));
    await page.locator(".typed-move input").fill(" fxb5 ");
    await visitor.keys("Enter");
    await visitor.seesPosition("rnbqkbnr/p1pppppp/8/1B6/8/4P3/PPPP1PPP/RNBQK1NR b");
  });

  visit("gives hints, takes moves back, and brings a replaced game back", async (visitor) => {
    await visitor.open("v=1&game=rabbit&start=8/8/8/8/1h1h1h2/8/3R3h/8");
    await visitor.press("Hint");
    await visitor.sees(".status", "Hint: rabbit d2–e3.");
    await visitor.open("antichess");
    await visitor.press("Undo");
    await visitor.sees(".status", "There is no move to take back.");
    await visitor.choose("Champion");
    await visitor.move("e2e3");
    await visitor.sees(".log", "e3");
    await visitor.press("Undo");
    await visitor.seesPosition(START);
    await visitor.choose("Beginner");
    await visitor.move("g2g3");
    await visitor.sees(".log", "Computer");
    const fen = await visitor.fen();
    await visitor.press("New game");
    await visitor.seesPosition(START);
    await visitor.press("Undo");
    await visitor.seesPosition(fen);
  });

  visit("shuffles the back ranks anew for each game", async (visitor) => {
    await visitor.open("v=1&game=antichess&shuffle=0");
    assert.match(await visitor.fen(), /^bbqnnrkr\/.*\/BBQNNRKR w -/);
    const starts = new Set<string>();
    for (let game = 0; game < 5; game++) {
      await visitor.press("New game");
      starts.add(await visitor.fen());
    }
    assert.ok(starts.size > 1);
  });

  visit("follows the house rules, and offers every promotion", async (visitor) => {
    const { page } = visitor;
    await visitor.open("pawnwar");
    await visitor.tap(page.getByText("House rules"));
    for (const choice of ["3", "No", "Draws"]) await visitor.choose(choice);
    await visitor.press("New game with these rules");
    await visitor.seesPosition("8/ppp5/8/8/8/8/PPP5/8 w");
    assert.match(await visitor.shared("pgn"), /\[EnPassant "false"\]\n\[Stuck "draws"\]/);
    await visitor.open((await visitor.shared("link")).split("#")[1] ?? "");
    await visitor.sees(".card", "If someone can't move, it is a draw.");

    await visitor.open("v=1&game=antichess&start=8/1P6/8/8/8/8/7p/8");
    await visitor.move("b7b8");
    const offered = await page.locator(".promotions button").allTextContents();
    assert.deepEqual(offered.sort(), ["bishop", "king", "knight", "queen", "rook"]);
    await visitor.press("king");
    await visitor.seesPosition("1K6/");
    await visitor.open("v=1&game=antichess&Promotion=file&start=8/1P6/8/8/8/8/7p/8");
    await visitor.move("b7b8");
    await visitor.seesPosition("1N6/8/8/8/8/8/8/7r w");
    await visitor.open("v=1&game=suicide&BlockedPawn=swap&start=8/8/8/2p5/2P5/8/8/8");
    await visitor.move("c4c5");
    await visitor.seesPosition("8/8/8/2P5/8/2p5/8/8 w");
  });

  visit(
    "doesn't take the tap that opens the promotions for a choice among them",
    async (visitor) => {
      await visitor.open("v=1&game=antichess&start=8/7P/8/8/8/8/2p5/8+b");
      await visitor.choose("Egy barát");
      await visitor.sees(".status", "Sötét következik.");
      await visitor.page.evaluate(() => scrollTo(0, 0));
      await visitor.move("c2c1");
      await visitor.press("bástya");
      await visitor.seesPosition("8/7P/8/8/8/8/8/2r5 w");
    },
    HUNGARIAN_PHONE,
  );
}
