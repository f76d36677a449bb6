// Each game from the menu to its end, against the computer. The native engine checks the ending.
import assert from "node:assert/strict";
import { HUNGARIAN_PHONE, native, visit } from "./browser";
import type { Visitor } from "./visitor";

const WORDS = {
  en: { turn: "Your turn!", won: "You win!", lost: "The winner: Computer.", drawn: "It's a draw." },
  hu: { turn: "Te jössz!", won: "Nyertél!", lost: "A győztes: Gép.", drawn: "Döntetlen." },
};
type Words = (typeof WORDS)["en"];

/** Gives the closing headline, and how many moves were made. */
async function playOut({ page }: Visitor, words: Words, move: () => Promise<void>) {
  for (let plies = 0; ; ) {
    await move();
    const state = await page.waitForFunction(
      ([before, turn]) => {
        const headline = document.querySelector(".status strong")?.textContent;
        const isOver = document.querySelector(".ending") !== null;
        const plies = document.querySelectorAll(".log li").length;
        return plies > before && (isOver || headline === turn) && { headline, isOver, plies };
      },
      [plies, words.turn] as const,
    );
    const now = await state.jsonValue();
    assert.ok(now);
    if (now.isOver) return now;
    plies = now.plies;
  }
}

async function playNim(visitor: Visitor, words: Words, name: string): Promise<void> {
  const { page } = visitor;
  const { headline, plies } = await playOut(visitor, words, async () => {
    await visitor.tap(page.locator(".counter.free").last());
    await visitor.tap(page.locator(".take [aria-disabled=false]"));
  });
  const numbers = ((await page.locator(".nim").getAttribute("data-position")) ?? "").split(" ");
  const position =
    name === "circle" ? [numbers.map((each) => "_."[Number(each)]).join("")] : numbers;
  const { best, wins } = JSON.parse(native("misere", ["nim", name, ...position, "--json"]));
  assert.equal(best, null, name);
  assert.equal(headline, wins === (plies % 2 === 0) ? words.won : words.lost, name);
}

async function playBoard(visitor: Visitor, words: Words, name: string): Promise<void> {
  const { page } = visitor;
  // The highest square, so that the game gets somewhere.
  const highest = async (mark: string) => {
    const squares = await visitor.marked(mark);
    return visitor.square(squares.sort((a, b) => a.charCodeAt(1) - b.charCodeAt(1)).at(-1) ?? "");
  };
  const { headline } = await playOut(visitor, words, async () => {
    await visitor.tap(await highest(".movable, .forced"));
    await visitor.tap(await highest(".target"));
    const promotion = page.locator(".promotions button").first();
    if (await promotion.isVisible()) await visitor.tap(promotion);
  });
  const record = JSON.parse(native("misere", ["pgn", "-", "--json"], await visitor.shared("pgn")));
  const results: Record<string, string> = {
    "1-0": words.won,
    "0-1": words.lost,
    "1/2-1/2": words.drawn,
  };
  assert.deepEqual(
    [record.variant, record.fen, results[record.result]],
    [name, await visitor.fen(), headline],
  );
}

export function gameTests(): void {
  for (const [language, device] of [
    ["en", undefined],
    ["hu", HUNGARIAN_PHONE],
  ] as const) {
    const playEach =
      (menu: string, names: string[], play: typeof playNim) => async (visitor: Visitor) => {
        const { page } = visitor;
        await visitor.open(menu);
        assert.equal(await page.locator("html").getAttribute("lang"), language);
        for (const name of names) {
          await visitor.tap(page.locator(`a[href="#${name}"]`));
          await visitor.sees(".status", WORDS[language].turn);
          await play(visitor, WORDS[language], name);
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          assert.equal(width, page.viewportSize()?.width, `${name} is wider than the screen`);
          await visitor.tap(page.locator("header a"));
          await page.locator(".cards").waitFor();
        }
      };
    const nimGames = ["take", "21", "100", "heaps", "circle", "grundy", "candy"];
    visit(
      `plays the board games to the end (${language})`,
      playEach("", ["rabbit", "pawnwar", "antichess"], playBoard),
      device,
    );
    visit(
      `plays the Nim games to the end (${language})`,
      playEach("nim", nimGames, playNim),
      device,
    );
  }
}
