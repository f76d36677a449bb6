// Nothing of the user's is replaced or deleted, except by the user.
import assert from "node:assert/strict";
import { visit } from "./browser";
import { exportOf } from "./records";

export function storageTests(): void {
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

  visit("keeps more than fifty records and finished games", async (visitor) => {
    await visitor.open("analysis");
    await visitor.paste('[White "Mine"]\n\n1. g3 g6 *');
    await visitor.sees(".moves h2", "Mine");
    await visitor.open("v=1&game=take&start=2&moves=2");
    await visitor.untilSaved();
    const entries = Object.entries(await visitor.stored());
    const copies = entries.flatMap(([name, text]) =>
      Array.from({ length: 52 }, (_, copy) => [name + copy, text]),
    );
    await visitor.stored(Object.fromEntries(copies));
    const before = (await visitor.recent()).length;
    assert.equal(before, 2 * 53);
    await visitor.open("v=1&game=rabbit&ply=1&moves=e1d2");
    await visitor.open("v=1&game=take&start=3&moves=3");
    assert.equal((await visitor.recent()).length, before + 2);
  });

  visit("stores no game that was only looked at", async (visitor) => {
    const { page } = visitor;
    await visitor.open("analysis");
    await visitor.paste('[White "Mine"]\n\n1. g3 g6 *');
    await visitor.sees(".moves h2", "Mine");
    await visitor.openFile(exportOf(52));
    await visitor.tap(page.locator(".games button").first());
    for (let game = 2; game <= 52; game++) await visitor.keys("Tab", "Enter");
    await visitor.sees(".moves h2", "Player 52 ");
    await visitor.press("To the end");
    await visitor.sees(".main-line [aria-current=true]", "Bb7");
    await visitor.reload();
    await visitor.sees(".main-line [aria-current=true]", "Bb7");
    await visitor.sees(".games [aria-current=true]", "Player 52 ");
    assert.deepEqual(
      (await visitor.recent()).map((row) => row.slice(0, 14)),
      ["Analysis: Mine"],
    );
  });

  visit("says that a stored game is damaged, and leaves it there", async (visitor) => {
    await visitor.open("v=1&game=take&start=9&moves=1,2");
    await visitor.untilSaved();
    const [name = "", text = ""] = Object.entries(await visitor.stored())[0] ?? [];
    await visitor.stored({ [name]: text.replace('"9"', '"8"') });
    await visitor.reload();
    await visitor.sees(".refusal", "The stored game can't be read");
    assert.match((await visitor.stored())[name] ?? "", /"8"/);
  });

  visit(
    "keeps what two tabs have solved, and a game that one began while the other looked away",
    async (first) => {
      await first.open("practice-take");
      const second = await first.otherTab();
      await second.open("practice-take");
      await second.tap(second.page.locator(".tasks button").nth(1));
      await second.seesPosition("6");
      await first.solveTake();
      await second.solveTake();
      await second.untilSaved();
      await first.open("practice");
      await first.sees(".progress", "solved: 2");

      await first.open("take");
      await first.choose("A friend");
      await first.untilSaved();
      await second.open("take");
      await first.take(2);
      await first.seesPosition("13");
      await first.untilSaved();
      await second.tap(second.page.getByText("House rules"));
      await second.page.getByLabel("The largest step").fill("4");
      await second.keys("Enter");
      await second.sees(".status", "4");
      await second.untilSaved();
      await first.reload();
      await first.seesPosition("13");
    },
    {},
  );
}
