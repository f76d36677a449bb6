import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { HUNGARIAN_PHONE, native, visit } from "./browser";
import type { Visitor } from "./visitor";

const chapter = (name: string, moves: string, tags = "") =>
  `[Event "${name}"]\r\n[Variant "Antichess"]\r\n${tags}\r\n${moves} *\r\n\r\n`;

const TWO_REPLIES = chapter(
  "<b>Mine</b>",
  "1. e3 {<i>Best</i> [%csl Ge3]} (1. d4? e5 2. dxe5) 1... b5 (1... e6 2. b4) 2. Bxb5",
);

/** Lets a test move the page's clock on. */
const LATER = `const now = Date.now; Date.now = () => now() + Number(sessionStorage.later ?? 0)`;

const played = async ({ page }: Visitor) =>
  (await page.locator(".played").allTextContents()).join();

/** Plays the moves that `answers` has for what has been played, to the end of a line. */
async function finishLine(visitor: Visitor, answers: Record<string, string>): Promise<string> {
  for (;;) {
    await visitor.page.locator("[data-phase=asking], [data-phase=done]").waitFor();
    const line = await played(visitor);
    if (await visitor.page.locator("[data-phase=done]").count()) return line;
    const fen = await visitor.fen();
    await visitor.move(answers[line] ?? assert.fail(`no answer to ${line}`));
    await visitor.page.locator(`[data-fen]:not([data-fen="${fen}"])`).waitFor();
  }
}

async function nextLine(visitor: Visitor, button = "Next line"): Promise<void> {
  await visitor.press(button);
  await visitor.phase("asking");
}

export function drillTests(): void {
  const answers = { "": "e2e3", "1. e3 b5": "f1b5", "1. e3 e6": "b2b4" };

  visit(
    "drills every reply, corrects a move at once, and brings the missed line back",
    async (visitor) => {
      const { page } = visitor;
      const wait = async (minutes: number) => {
        await page.evaluate(`sessionStorage.later = ${minutes * 60_000}`);
        await visitor.reload();
        await visitor.phase("asking");
      };
      await visitor.open("");
      await visitor.tap(page.locator('a[href="#openings"]'));
      await visitor.openFile(`\ufeff${TWO_REPLIES}`);
      await visitor.sees(".task-title", "<b>Mine</b>");
      await visitor.sees(".counts", "To repeat: 0. New: 3. Known: 0.");
      const first = await finishLine(visitor, answers);
      await visitor.sees(".status", "End of the line! You knew every move.");

      await nextLine(visitor);
      await visitor.move("e2e3");
      await visitor.sees(".comment", /^<i>Best<\/i>$/);
      const isOpen = first.includes("e6");
      await visitor.sees(".played", isOpen ? "b5" : "e6");
      await visitor.phase("asking");
      // After 1...b5 the only other move is no legal one, so there the hint is the slip.
      await (isOpen ? visitor.press("Hint") : visitor.move("a2a3"));
      await visitor.sees(".status", isOpen ? "bishop f1–b5" : /isn't in your repertoire.*b2–b4/);
      await visitor.move(isOpen ? "f1b5" : "b2b4");
      await visitor.sees(".status", "it will come back");
      const missed = await played(visitor);
      await visitor.sees(".counts", "To repeat: 1. New: 0. Known: 2.");

      for (const minutes of [0, 11]) {
        await wait(minutes);
        await visitor.sees(".counts", "To repeat: 1.");
        assert.equal(await finishLine(visitor, answers), missed);
        await visitor.sees(".counts", "Known: 3. Nothing is due before");
      }
      await wait(23 * 60);
      await visitor.sees(".counts", "Known: 3.");
      await wait(25 * 60);
      await visitor.sees(".counts", "To repeat: 3.");
      await visitor.move("d2d4");
      await visitor.sees(".status", "That isn't in your repertoire. Play this: pawn e2–e3.");
      await visitor.seesPosition("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP");
    },
    { beforePage: LATER },
  );

  visit(
    "drills Black's side of several chapters, through a transposition",
    async (visitor) => {
      const ending = '[FEN "8/8/8/5r2/8/8/8/4B3 b - - 0 1"]\r\n';
      await visitor.open("openings");
      await visitor.choose("Sötét");
      await visitor.paste(
        chapter("A", "1. g3 b6 2. a3 h6 3. h3 a6") +
          chapter("B", "1. a3 h6 2. g3 b6") +
          chapter("C", "1... Ra5", ending),
      );
      await visitor.sees(".counts", "Új: 6.");
      const moves = {
        "": "f5a5",
        "1. g3": "b7b6",
        "1. g3 b6 2. a3": "h7h6",
        "1. g3 b6 2. a3 h6 3. h3": "a7a6",
        "1. a3": "h7h6",
        "1. a3 h6 2. g3": "b7b6",
        "1. a3 h6 2. g3 b6 3. h3": "a7a6",
      };
      const lines = [];
      while (lines.length < 3) {
        lines.push(await finishLine(visitor, moves));
        await nextLine(visitor, "Új változat");
      }
      assert.deepEqual(lines.sort(), [
        "1. a3 h6 2. g3 b6 3. h3 a6",
        "1. g3 b6 2. a3 h6 3. h3 a6",
        "1… Ba5",
      ]);
      await visitor.sees(".counts", "Tudod: 6.");
      assert.ok(await visitor.isInSight(visitor.page.locator(".toolbar")));
    },
    HUNGARIAN_PHONE,
  );

  visit("takes any of the learner's moves, and leads on to the others", async (visitor) => {
    await visitor.open("openings");
    await visitor.paste("1. Nf3 (1. e3 e6 2. b4) 1... Nc6 2. Ng1 Nb8 3. Nf3");
    const line = await finishLine(visitor, { "": "g1f3", "1. Nf3 Nc6": "f3g1" });
    assert.equal(line, "1. Nf3 Nc6 2. Ng1");
    await nextLine(visitor);
    await visitor.move("g1f3");
    await visitor.sees(".status", /That is right too\..*pawn e2–e3/);
    await visitor.move("e2e3");
    await visitor.sees(".played", "1. e3 e6");
    await visitor.press("Analyse");
    await visitor.sees(".standing", "1… e6");
  });

  visit("drills our repertoire, from the moves that are asked for", async (visitor) => {
    const { page } = visitor;
    await visitor.open("openings");
    await visitor.choose("Black");
    await visitor.choose("10");
    for (const [moves, problem] of [
      ["1. d4 Ke7", /^Nothing was loaded: .*Ke7/],
      ["k6k/8/8/3K4/8/8/8/K6K w", /the book has no move for you there/],
    ] as const) {
      await page.getByLabel("After these moves").fill(moves);
      await visitor.press("Make the repertoire");
      await visitor.sees(".load [role=alert]", problem);
    }
    await page.getByLabel("After these moves").fill("1. d4");
    await visitor.press("Make the repertoire");
    await visitor.sees(".task-title", "Misère, up to 10 lines: 1. d4");
    await visitor.sees(".status", "Computer: pawn d2–d4.");
    const [best] = JSON.parse(native("misere", ["explore", "--moves", "d4", "--json"])).moves;
    await visitor.move(best.move);
    await visitor.sees(".played", `1. d4 ${best.san} 2.`);
    await visitor.sees(".counts", /To repeat: 0\. New: [1-9]\d*\. Known: 1\./);
  });

  visit("keeps repertoires and their progress, also in a backup", async (visitor) => {
    const { page } = visitor;
    await visitor.open("openings");
    for (const [text, problem] of [
      ["", "no FEN and no moves"],
      ["1. e4?? d5", "no move for the side"],
    ] as const) {
      await visitor.paste(text);
      await visitor.sees(".load [role=alert]", problem);
    }
    await visitor.paste("1. e3 b5 2. Bxb5 Ke7");
    await visitor.sees(".load [role=alert]", "stops before an illegal move");
    await finishLine(visitor, answers);
    await visitor.paste(TWO_REPLIES);
    await visitor.sees(".counts", "New: 1. Known: 2.");
    await visitor.tap(page.getByRole("button", { name: "Delete" }).first());
    await page.locator(".stage").waitFor({ state: "detached" });
    await visitor.press("Undo");
    await visitor.sees(".task-title", "Mine");

    await visitor.open("recent");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      visitor.press("Save a backup"),
    ]);
    await visitor.untilSaved();
    await visitor.stored(null);
    await visitor.open("nim");
    await visitor.open("recent");
    await visitor.openFile(readFileSync(await download.path()));
    await visitor.sees("main", "Restored.");
    await visitor.open("openings");
    await visitor.sees(".counts", "New: 1. Known: 2.");
    assert.equal(await page.locator(".kept-sets li").count(), 2);
  });
}
