import assert from "node:assert/strict";
import { visit } from "./browser";
import type { Visitor } from "./visitor";

/** The rows of the binary table under its heading, such as "Heap 1 3 0 1 1". */
async function columns({ page }: Visitor): Promise<string[]> {
  await page.locator(".why[aria-busy=false]").waitFor();
  const rows = await page.locator(".columns :is(tbody, tfoot) tr").allInnerTexts();
  return rows.map((row) => row.split(/\s+/).join(" "));
}

export function nimTests(): void {
  visit("takes counters by tap, drag and keyboard, and says why others stay", async (visitor) => {
    const { page } = visitor;
    const counter = (index: number) => page.locator("button.counter").nth(index);
    await visitor.open("heaps");
    await visitor.choose("A friend");
    await visitor.sees(".status", "To move: Player 1.");
    for (const index of [0, 3]) await visitor.tap(counter(index));
    await visitor.sees(".status", "take from one heap only");
    await visitor.drag(counter(1), 0, -90);
    await visitor.seesPosition("1 5 7");
    await counter(0).focus();
    await visitor.keys("ArrowDown", "Space", "ArrowRight", "Enter", "Tab", "Enter");
    await visitor.seesPosition("1 3 7");
    await visitor.press("Hint");
    await visitor.press("Take 5");
    await visitor.seesPosition("1 3 2");

    for (const [game, taps, reason] of [
      ["take", [0, 5, 9, 2], "you can take 1 to 3"],
      ["21", [3], "you can say a number from 1 to 3"],
      ["circle", [0, 11, 5], "they must be neighbours"],
      ["v=1&game=grundy&start=8", [4], "the two parts of 8 must be unequal"],
    ] as const) {
      await visitor.open(game);
      for (const index of taps) await visitor.tap(counter(index));
      await visitor.sees(".status", reason);
    }
  });

  visit("shows why in binary columns and paired groups, in all seven games", async (visitor) => {
    const { page } = visitor;
    for (const [game, rows, verdict] of [
      ["take&start=10", ["way left 10 2 1 0", "nim-sum 2 1 0"], "Best move: take 2."],
      ["21", ["way left 20 0 0", "nim-sum 0 0"], "loses against perfect play"],
      ["100", ["way left 100 1 1", "nim-sum 1 1"], "Best move: say 1."],
      ["grundy&start=13+5", ["Heap 1 13 3 1 1", "Heap 2 5 2 1 0", "nim-sum 1 0 1"], "to move wins"],
      [
        "circle&start=_.___..___",
        ["Row 1 1 0 1", "Row 2 2 1 0", "nim-sum 3 1 1"],
        "take number 6.",
      ],
      ["candy&start=2+2", ["Heap 1 2 1 0", "Heap 2 2 1 0", "nim-sum 0 0 0"], "loses against"],
      [
        "heaps&start=6+5",
        ["Heap 1 6 1 1 0", "Heap 2 5 1 0 1", "nim-sum 3 0 1 1"],
        "take 1 from heap 1.",
      ],
    ] as const) {
      await visitor.open(`v=1&game=${game}`);
      await visitor.press("Why?");
      assert.deepEqual(await columns(visitor), rows);
      await visitor.sees(".verdict", verdict);
    }
    assert.deepEqual(
      await page.$$eval(".groups .group", (groups) => groups.map((group) => group.ariaLabel)),
      [
        "a group of 4, in pair 1",
        "a group of 2, without a partner",
        "a group of 4, in pair 1",
        "a group of 1, without a partner",
      ],
    );
  });

  visit(
    "shows the computer's counters before it takes them, and the champion wins",
    async (visitor) => {
      await visitor.open("v=1&game=take&start=5&misere=1");
      await visitor.choose("Champion");
      await visitor.tap(visitor.page.locator(".counter").first());
      const lifted = await visitor.page.evaluateHandle(() => {
        const counts = new Set<number>();
        const count = () =>
          counts.add(document.querySelectorAll('[data-position="4"] .picked').length);
        new MutationObserver(count).observe(document.body, { subtree: true, attributes: true });
        return counts;
      });
      await visitor.press("Take 1");
      await visitor.seesPosition("1");
      assert.equal(await lifted.evaluate((counts) => Math.max(...counts)), 3);
      await visitor.tap(visitor.page.locator(".counter"));
      await visitor.press("Take 1");
      await visitor.sees(".ending", "The winner: Computer. You: take 1. Whoever moves last loses.");
    },
    { reducedMotion: "no-preference" },
  );
}
