// Who is congratulated, and who earns stars.
import assert from "node:assert/strict";
import { visit } from "./browser";
import type { Visitor } from "./visitor";

async function seesEnding(visitor: Visitor, headline: string, isCheered: boolean): Promise<void> {
  await visitor.sees(".ending strong", headline);
  assert.equal(await visitor.page.locator(".confetti").count(), isCheered ? 1 : 0);
}

async function stars(visitor: Visitor): Promise<string[]> {
  await visitor.open("nim");
  return visitor.page.locator(".progress b").allTextContents();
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
    await visitor.open("v=1&game=take&start=5&max=1");
    await visitor.choose("Easy");
    await visitor.take(1);
    await visitor.seesPosition("3");
    // The counter stays in hand while the level changes.
    await visitor.tap(visitor.page.locator(".counter.free").first());
    await visitor.choose("Champion");
    await visitor.page.getByRole("radio", { name: "Champion", checked: true }).waitFor();
    await visitor.tap(visitor.page.locator(".take [aria-disabled=false]"));
    await visitor.seesPosition("1");
    await visitor.take(1);
    await seesEnding(visitor, "You win!", true);
    assert.deepEqual(await stars(visitor), ["★★"]);
  });
}
