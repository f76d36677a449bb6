// What is counted in practice, and where a pupil comes back to.
import assert from "node:assert/strict";
import { visit } from "./browser";
import type { Visitor } from "./visitor";

const ticks = ({ page }: Visitor, list: number) =>
  page.locator(".tasks ol").nth(list).locator("small").allTextContents();

async function solveAndGoOn(visitor: Visitor, next: string): Promise<void> {
  await visitor.solveTake();
  await visitor.press("Next");
  await visitor.sees(".task-title", next);
}

async function comeBack(visitor: Visitor, address: string): Promise<void> {
  await visitor.open("");
  await visitor.page.evaluate(() => sessionStorage.clear());
  await visitor.open(address);
}

export function progressTests(): void {
  visit("counts an exercise once, however often it is solved", async (visitor) => {
    await visitor.open("practice-take");
    await visitor.press("Level 1");
    await visitor.sees(".task-title", "Level 1");
    await visitor.solveTake();
    await visitor.press("Try again");
    await visitor.solveTake();
    await visitor.sees(".status", "it counts only once");
    assert.equal((await ticks(visitor, 1))[0], "solved: 1");
    await visitor.reload();
    await visitor.press("Next");
    await visitor.solveTake();
    assert.equal((await ticks(visitor, 1))[0], "solved: 2");
  });

  visit(
    "keeps the ticks of lessons and of sets apart, and comes back to the first open one",
    async (visitor) => {
      const link = "v=1&game=take&exercises=3,6,11,1,2,5,7,9,10,13,14,15";
      await visitor.open(link);
      for (const next of [2, 3, 4]) await solveAndGoOn(visitor, `Exercise ${next} of 12`);
      assert.deepEqual(await ticks(visitor, 1), ["", "", ""]);
      for (const address of [link, "practice-take"]) {
        await comeBack(visitor, address);
        await visitor.sees(".task-title", "Exercise 4 of 12");
      }
      await visitor.open("v=1&game=take&exercises=3");
      assert.deepEqual(await ticks(visitor, 0), [""]);
    },
  );

  visit("goes on to the exercises after the last lesson, and stays there", async (visitor) => {
    await visitor.open("practice-take");
    for (const next of ["Leave four", "Rounds of four", "Level 1"])
      await solveAndGoOn(visitor, next);
    await visitor.sees(".status", "You have finished the lessons.");
    await comeBack(visitor, "practice-take");
    await visitor.phase("asking");
    await visitor.sees(".task-title", "Level 1");
    await visitor.open("v=1&game=take&exercises=3,6");
    assert.deepEqual(await ticks(visitor, 0), ["", ""]);
  });

  visit("marks help in a set, and offers what is still open at its end", async (visitor) => {
    const link = "v=1&game=take&exercises=3,2,1,5";
    await visitor.open(link);
    await visitor.press("Hint");
    await visitor.sees(".status", "Hint: take 3.");
    await comeBack(visitor, link);
    await visitor.solveTake();
    await visitor.sees(".status", "It is marked as solved with help.");
    await visitor.press("4.");
    await visitor.seesPosition("5");
    await solveAndGoOn(visitor, "Exercise 2 of 4");
    await visitor.sees(".status", "Still open in the set: 2, 3.");
    assert.deepEqual(await ticks(visitor, 0), ["☆ with help", "", "", "★ done"]);
    await solveAndGoOn(visitor, "Exercise 3 of 4");
    await solveAndGoOn(visitor, "The last counter");
    await visitor.sees(".status", "You have finished the set.");
  });
}
