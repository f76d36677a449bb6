import assert from "node:assert/strict";
import type { Engine } from "../src/engine/engine";
import { ENDINGS } from "../src/state/course";
import { HUNGARIAN_PHONE, native, visit } from "./browser";
import type { Visitor } from "./visitor";

interface Value {
  move: string;
  wdl: number;
  plies: number;
}

const probe = (fen: string): Value & { moves: Value[] } =>
  JSON.parse(native("misere", ["tb", "probe", "--fen", fen, "--json"]));

/** Makes a move, and waits for the computer's answer to it. */
async function answer(visitor: Visitor, move = ""): Promise<void> {
  const before = await visitor.fen();
  await visitor.move(move);
  await visitor.page
    .locator(`:is([data-phase=asking], [data-phase=solved]) [data-fen]:not([data-fen="${before}"])`)
    .waitFor();
}

const isSolved = async ({ page }: Visitor) =>
  (await page.locator("[data-phase=solved]").count()) > 0;

export function endingTests(): void {
  visit("finds exercises for every material that Practice offers", async (visitor) => {
    await visitor.open("");
    const found = await visitor.page.evaluate(async (endings) => {
      const engine: Engine = Reflect.get(window, "misere");
      const rules = { name: "antichess", switches: {}, start: "", moves: [] };
      const games = [];
      for (const { kind: aim, number, level, materials } of endings) {
        for (const material of materials) {
          const [game] = await engine.ask("endings", rules, { material, aim, level, seed: 1 });
          games.push({ aim, number, fen: game?.start ?? "" });
        }
      }
      return games;
    }, ENDINGS);
    for (const { aim, number, fen } of found) {
      assert.equal(fen.split(" ")[0]?.match(/[a-z]/gi)?.length, number, fen);
      assert.equal(probe(fen).wdl, aim === "win" ? 2 : 0, fen);
    }
  });

  visit("has an ending won against the longest defence, and counts it", async (visitor) => {
    await visitor.open("practice-antichess");
    await visitor.press("Win: 2 men");
    await visitor.sees(".task-title", "Win: 2 men");
    let value = probe(await visitor.fen());
    assert.ok(value.plies > 4);
    for (;;) {
      assert.equal(value.wdl, 2);
      await answer(visitor, value.move);
      if (await isSolved(visitor)) break;
      const next = probe(await visitor.fen());
      assert.equal(next.plies, value.plies - 2);
      value = next;
    }
    await visitor.sees(".tasks button", "Win: 2 mensolved: 1");
    await visitor.open("practice");
    await visitor.sees(".progress", "solved: 1");
  });

  visit(
    "refutes a slip in a drawn ending, and goes on until the draw is held",
    async (visitor) => {
      await visitor.open("practice-antichess");
      await visitor.press("Tartsd: 3 bábu");
      await visitor.sees(".status", /lép és döntetlent tart\. .* 10 lépésen át/);
      await visitor.move(probe(await visitor.fen()).moves.at(-1)?.move ?? "");
      await visitor.sees(".status", "Ez veszít.");
      await visitor.press("Újra");
      await visitor.phase("asking");
      let moves = 0;
      for (; !(await isSolved(visitor)); moves++) {
        const { wdl, move } = probe(await visitor.fen());
        assert.equal(wdl, 0);
        await answer(visitor, move);
        if (moves === 0) await visitor.reload();
      }
      assert.ok(moves > 1 && moves <= 10);
      await visitor.sees(".status", "Megoldottad! Az a feladat számít");
    },
    HUNGARIAN_PHONE,
  );

  visit("gives each move's table value on the analysis board", async (visitor) => {
    const rows = visitor.page.locator(".tables li");
    for (const fen of ["8/8/8/8/8/3k4/8/1R6 w", "8/8/8/8/8/1k6/1n6/5R1B w"]) {
      await visitor.open(`v=1&game=antichess&ply=0&start=${fen.replace(" ", "+")}`);
      await rows.first().waitFor();
      const words = ({ wdl, plies }: Value) =>
        wdl === 0 ? "draws" : `${wdl > 0 ? "wins" : "loses"} half-moves: ${plies}`;
      const shown = await rows.evaluateAll((all) =>
        all.map((row) => `${row.firstChild?.textContent} ${row.lastChild?.textContent}`.trim()),
      );
      assert.deepEqual(shown, probe(fen).moves.map(words));
    }
    await visitor.tap(rows.locator("button").first());
    await visitor.sees(".standing", "To move: Black.");
    await visitor.open("v=1&game=antichess&ply=0&start=8/8/8/8/8/3k4/8/1R6+w+-+-+90+60");
    await visitor.sees(".tables li", /^draws.*by the 50-move rule$/);
    await visitor.open("v=1&game=antichess&ply=0&start=k6k/8/8/8/8/8/8/K6K+w");
    await visitor.press("Find a forced win");
    await visitor.sees(".verdict", "neither side can force a win");
    await visitor.press("Start position");
    await visitor.page.locator(".tables").waitFor({ state: "detached" });
  });
}
