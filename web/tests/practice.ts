import assert from "node:assert/strict";
import { native, visit } from "./browser";
import type { Visitor } from "./visitor";

export const GAMES = [
  "take",
  "21",
  "100",
  "heaps",
  "circle",
  "grundy",
  "candy",
  "rabbit",
  "pawnwar",
  "antichess",
];

const seesPhase = ({ page }: Visitor, phase: string) =>
  page.locator(`[data-phase=${phase}]`).waitFor();

async function winsByNativeProgram(visitor: Visitor, name: string): Promise<boolean> {
  if (await visitor.page.locator(".board").count()) {
    const flags = ["--variant", name, "--fen", await visitor.fen(), "--hash", "16", "--json"];
    return JSON.parse(native("misere", ["solve", ...flags])).result === "win";
  }
  const numbers = ((await visitor.page.locator(".nim").getAttribute("data-position")) ?? "").split(
    " ",
  );
  const position =
    name === "circle" ? [numbers.map((each) => "_."[Number(each)]).join("")] : numbers;
  return JSON.parse(native("misere", ["nim", name, ...position, "--json"])).wins;
}

export function practiceTests(): void {
  visit("has lessons and exercises for every game, and each is a win", async (visitor) => {
    const { page } = visitor;
    for (const name of GAMES) {
      await visitor.open("practice");
      await visitor.tap(page.locator(`a[href="#practice-${name}"]`));
      await seesPhase(visitor, "asking");
      const lessons = await page.locator(".tasks ol").first().locator("button").all();
      assert.ok(lessons.length >= 2, name);
      for (const entry of [...lessons, page.getByRole("button", { name: "Level 2" })]) {
        await visitor.tap(entry);
        await entry.and(page.locator("[aria-current=true]")).waitFor();
        await seesPhase(visitor, "asking");
        assert.ok(
          await winsByNativeProgram(visitor, name),
          `${name}: ${await entry.textContent()}`,
        );
      }
    }
  });

  visit(
    "refutes a wrong move on the board, takes any winning one, and keeps the progress",
    async (visitor) => {
      await visitor.open("practice-antichess");
      await visitor.sees(".status", "Whoever can capture must.");
      await visitor.move("f5f4");
      await visitor.sees(".status", /That doesn't win\. +Black wins by/);
      for (const move of ["f5a5", "f5f2"]) {
        await visitor.press("Try again");
        await visitor.seesPosition("8/8/8/5R2/8/8/8/4b3 w");
        await visitor.move(move);
        await visitor.sees(".status", "Solved!");
      }
      await visitor.press("Next");
      await visitor.seesPosition("5R2/8/3N2k1/");
      await visitor.move("f8f6");
      await visitor.sees(".status", "Right! Go on. Computer: king g6–f6.");
      await visitor.reload();
      await visitor.seesPosition("8/8/3N1k2/");
      await visitor.sees(".tasks button", "1. The forced capture★ done");
      await visitor.open("practice");
      await visitor.sees(".progress", "solved: 1");
    },
  );

  visit("counts a Nim exercise only if it was solved without help", async (visitor) => {
    const { page } = visitor;
    const left = async () => Number(await page.locator(".nim").getAttribute("data-position"));
    await visitor.open("practice-take");
    for (const slips of [true, false]) {
      await (slips ? visitor.press("Level 1") : visitor.press("Next"));
      await visitor.sees(".task-title", "Level 1");
      await seesPhase(visitor, "asking");
      if (slips) {
        await visitor.take((await left()) % 4 === 1 ? 2 : 1);
        await visitor.sees(".status", "That doesn't win. Computer: take");
        await visitor.press("Try again");
        await seesPhase(visitor, "asking");
      }
      for (let count = await left(); count > 3; count = await left()) {
        await visitor.take(count % 4);
        await visitor.sees(".status", "Right!");
      }
      await visitor.take(await left());
      await visitor.sees(".status", slips ? "Solved! Solve one without" : "Solved! Whoever");
    }
    await visitor.sees(".tasks button", "Level 1solved: 1");
  });

  visit("makes a set that prints with its key, and opens from a link", async (visitor) => {
    const { page } = visitor;
    for (const name of ["21", "pawnwar"]) {
      await visitor.open(`practice-${name}`);
      await visitor.tap(page.getByText("For teachers"));
      await visitor.choose("12");
      await visitor.press("Make a set");
      await page.getByRole("button", { name: "Print" }).waitFor();
      assert.equal(await page.locator("#printout figure").count(), 12);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 3);
      const link = await visitor.shared("link");
      await visitor.open(link.split("#")[1] ?? "");
      await visitor.sees(".task-title", "Exercise 1 of 12");
      await visitor.press("Skip");
      await visitor.sees(".task-title", "Exercise 2 of 12");
    }
    await visitor.open("v=1&game=21&exercises=21*24,17");
    await visitor.sees(".status", "Whoever says 24 loses.");
    await visitor.seesPosition("21");
  });
}
