import assert from "node:assert/strict";
import type { Engine } from "../src/engine/engine";
import type { Game } from "../src/engine/questions";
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
      await visitor.phase("asking");
      const lessons = await page.locator(".tasks ol").first().locator("button").all();
      assert.ok(lessons.length >= 2, name);
      for (const entry of [...lessons, page.getByRole("button", { name: "Level 2" })]) {
        await visitor.tap(entry);
        await entry.and(page.locator("[aria-current=true]")).waitFor();
        await visitor.phase("asking");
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
      await visitor.sees(".idea", "Whoever can capture must.");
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
      await visitor.sees(".tasks button", "1. The forced capture☆ with help");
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
      await visitor.phase("asking");
      if (slips) {
        await visitor.take((await left()) % 4 === 1 ? 2 : 1);
        await visitor.sees(".status", "That doesn't win. Computer: take");
        await visitor.press("Try again");
        await visitor.phase("asking");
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

  visit("keeps a lesson's text, and heads a refused move with words that fit", async (visitor) => {
    await visitor.open("practice-antichess");
    await visitor.tap(visitor.page.locator(".tasks button").nth(1));
    await visitor.seesPosition("5R2/8/3N2k1/");
    const idea = (await visitor.page.locator(".idea").textContent()) ?? "";
    assert.ok(idea.length > 20);
    await visitor.move("f8f6");
    await visitor.sees(".status", "Right! Go on.");
    await visitor.sees(".idea", idea);
    await visitor.move("d6d5");
    await visitor.sees(".status", /^Try another move\. .*can't move to d5/);
  });

  visit(
    "says so when it can't judge a move after a right one",
    async (visitor) => {
      await visitor.open("practice-take");
      await visitor.tap(visitor.page.locator(".tasks button").nth(2));
      await visitor.seesPosition("11");
      await visitor.take(3);
      await visitor.sees(".status", "Right! Go on.");
      await visitor.page.evaluate("window.givesUp = true");
      await visitor.take(1);
      await visitor.sees(".status", /^That one is too hard to judge\. .*Look for a surer one/);
    },
    {
      // The real solver gives up only after seconds.
      beforePage: `const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (request) {
          if (request.ask !== "judge" || !window.givesUp) return post.call(this, request);
          this.onmessage({ data: { answer: { isRight: null, replies: [] } } });
        };`,
    },
  );

  visit(
    "judges every move on the way to the end of an exercise that it has made",
    async (visitor) => {
      await visitor.open("");
      const [tried, undecided] = await visitor.page.evaluate(async () => {
        const engine: Engine = Reflect.get(window, "misere");
        const verdicts: (boolean | null)[] = [];
        const tryAll = async (game: Game) => {
          for (const move of (await engine.ask("view", game, {})).legal) {
            const moves = [...game.moves, move];
            const { isRight, replies } = await engine.ask("judge", { ...game, moves }, {});
            verdicts.push(isRight);
            if (isRight && replies[0])
              await tryAll({ ...game, moves: [...moves, replies[0].move] });
          }
        };
        const rules = { name: "antichess", switches: {}, start: "", moves: [] };
        for (const game of await engine.ask("exercises", rules, { level: 3, count: 1, seed: 2 }))
          await tryAll(game);
        return [verdicts.length, verdicts.filter((each) => each === null).length] as const;
      });
      assert.ok(tried > 10);
      assert.equal(undecided, 0);
    },
  );

  visit("shows the last move where en passant is possible", async (visitor) => {
    await visitor.open("v=1&game=pawnwar&exercises=8/p7/3pp3/PP2p3/1Pp5/5P2/3P4/8+b+-+b3+0+1");
    await visitor.sees(".status", "en passant is possible on b3");
    assert.deepEqual(await visitor.marked(".last"), ["b2", "b4"]);
  });
}
