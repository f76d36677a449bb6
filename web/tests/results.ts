// Who is congratulated, and who earns stars.
import assert from "node:assert/strict";
import { native, visit } from "./browser";
import type { Visitor } from "./visitor";

async function seesEnding(visitor: Visitor, headline: string, isCheered: boolean): Promise<void> {
  await visitor.sees(".ending strong", headline);
  assert.equal(await visitor.page.locator(".confetti").count(), isCheered ? 1 : 0);
}

async function stars(visitor: Visitor): Promise<string[]> {
  await visitor.open("nim");
  return visitor.page.locator(".progress b").allTextContents();
}

/** Wins a game of Take away that is won. */
async function takeRest(visitor: Visitor): Promise<void> {
  const { page } = visitor;
  for (;;) {
    await visitor.sees(".status strong", "Your turn!");
    const left = Number(await page.locator(".nim").getAttribute("data-position"));
    await visitor.take(left % 4);
    if (left < 4) return visitor.sees(".status strong", "You win!");
    await page.locator(`.nim:not([data-position="${left}"])`).waitFor();
  }
}

export function resultTests(): void {
  visit(
    "names the same winner after a change of sides, or on going back to a game",
    async (visitor) => {
      await visitor.open("v=1&game=take&start=2&max=1");
      await visitor.take(1);
      await seesEnding(visitor, "The winner: Computer.", false);
      await visitor.choose("Second");
      await visitor.page.getByRole("radio", { name: "Second", checked: true }).waitFor();
      await seesEnding(visitor, "The winner: Computer.", false);
      await visitor.press("New game");
      await visitor.sees(".log", "Computer");
      await visitor.press("Undo");
      await seesEnding(visitor, "The winner: Computer.", false);
      await visitor.press("Undo");
      await visitor.seesPosition("2");
      await visitor.sees(".status", "Your turn!");
    },
  );

  visit(
    "congratulates nobody on a game that came finished, or that changed hands",
    async (visitor) => {
      await visitor.open("v=1&game=antichess&start=8/8/8/8/8/8/p7/R7&moves=a1a2");
      await seesEnding(visitor, "The winner: Black.", false);
      await visitor.open("v=1&game=take&start=4&max=1");
      await visitor.take(1);
      await visitor.seesPosition("2");
      await visitor.choose("Second");
      await visitor.seesPosition("1");
      await visitor.take(1);
      await seesEnding(visitor, "The winner: Player 2.", false);
      assert.deepEqual(await stars(visitor), []);
    },
  );

  visit("gives the stars of the lowest level that the computer played at", async (visitor) => {
    await visitor.open("v=1&game=take&start=9");
    await visitor.choose("Easy");
    await visitor.take(1);
    await visitor.sees(".log", "Computer");
    // The counter stays in hand while the level changes.
    await visitor.tap(visitor.page.locator(".counter.free").first());
    await visitor.choose("Champion");
    await visitor.page.getByRole("radio", { name: "Champion", checked: true }).waitFor();
    await visitor.press("Cancel");
    await takeRest(visitor);
    await seesEnding(visitor, "You win!", true);
    assert.deepEqual(await stars(visitor), ["★★"]);
  });

  visit(
    "starts again at the level that is chosen after the computer has opened",
    async (visitor) => {
      await visitor.open("v=1&game=take&start=8");
      await visitor.choose("Second");
      await visitor.sees(".log", "Computer");
      await visitor.choose("Strong");
      // The second opening may look just like the first.
      const kept = async () => Object.values(await visitor.stored()).join();
      for (let tries = 0; !(await kept()).includes('"movers":[4]'); tries++) {
        assert.ok(tries < 3000, "the computer has not opened again");
        await visitor.page.waitForTimeout(20);
      }
      await takeRest(visitor);
      await visitor.open("v=1&game=21&moves=1,2");
      await visitor.open("");
      await visitor.sees('a[href="#nim"] .progress', /^Game in progress★★★★$/);
    },
  );

  visit("gives no star for a game that could not be lost", async (visitor) => {
    await visitor.open("v=1&game=heaps&start=1+1+1");
    await visitor.choose("Champion");
    await visitor.take(1);
    await visitor.sees(".log", "Computer");
    await visitor.take(1);
    await visitor.sees(".ending", /You win!.*no move could have lost/);
    assert.deepEqual(await stars(visitor), []);
  });

  visit("gives a star for a win from a link with house rules", async (visitor) => {
    const { page } = visitor;
    // With three pawns a side and no en passant, the solver knows how to win.
    await visitor.open("v=1&game=pawnwar&men=3&EnPassant=false");
    await visitor.choose("Black");
    await visitor.sees(".log", "Computer");
    for (;;) {
      await visitor.sees(".status strong", /Your turn!|You win!/);
      if (await page.locator(".ending").count()) break;
      const fen = await visitor.fen();
      const game = ["--variant", "pawnwar", "--option", "EnPassant=false", "--fen", fen];
      await visitor.move(
        JSON.parse(native("misere", ["solve", ...game, "--hash", "16", "--json"])).move,
      );
      await page.locator(`div.board:not([data-fen="${fen}"])`).waitFor();
    }
    await visitor.open("");
    await visitor.sees('a[href="#pawnwar"] .progress', /^★$/);
  });
}
