import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HUNGARIAN_PHONE, native, visit } from "./browser";
import type { Visitor } from "./visitor";

interface Listed {
  san: string;
  score: number | null;
  proven: string | null;
  published: string | null;
}

const game = (white: string, black: string, moves: string, result: string) =>
  `[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n[Variant "Antichess"]\n\n${moves} ${result}\n\n`;

const GAMES = [
  game("<i>Anna</i>", "Bea", "1. g3 b6 2. a3 h6 3. h3 a6 4. b3", "1-0"),
  game("<i>anna</i>", "Cili", "1. a3 h6 2. g3 b6 3. h3", "1/2-1/2"),
  game("Dóra", "<i>Anna</i>", "1. g3 b6 2. a3 h6 3. h3 a6 4. b3", "0-1"),
  game("Bea", "<i>Anna</i>", "1. g3 h6", "*"),
].join("");

/** Each row's badge, as its class and its text, and its move. */
async function rowsOf({ page }: Visitor): Promise<string[]> {
  await page.locator(".explorer[aria-busy=false]").waitFor();
  return page.$$eval(".explorer li", (rows) =>
    rows.map((row) => {
      const move = row.querySelector("button")?.textContent?.split(" ")[1];
      return `${move} ${row.firstElementChild?.className}: ${row.firstChild?.textContent}`;
    }),
  );
}

function rowOf({ san, score, proven, published }: Listed): string[] {
  const words = { win: "wins", loss: "loses", draw: "draws" }[proven ?? ""];
  if (proven) return [`${san} proven ${proven}: ${words}`];
  if (published) return [`${san} unproven: published`];
  if (score === null) return [];
  return [`${san} unproven: ≈ ${score < 0 ? "" : "+"}${(score / 100).toFixed(2)}`];
}

/** What the program writes into an empty folder, where `write` gives the file's name. */
function written(write: (folder: string) => string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "misere-"));
  try {
    return readFileSync(join(folder, write(folder)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const solve = (moves: string, ...flags: string[]) =>
  native("misere", [
    "solve",
    "--hash",
    "16",
    "--option",
    "OwnBook=false",
    "--moves",
    moves,
    ...flags,
  ]);

export function explorerTests(): void {
  visit(
    "browses a proof with the size of each branch, and refuses a damaged one",
    async (visitor) => {
      const proof = written((folder) => {
        solve("1. e3 c5 2. Bb5 d6", "--proof", join(folder, "proof"));
        return "proof";
      });
      await visitor.open("analysis");
      await visitor.openFile(proof.subarray(0, -1));
      await visitor.sees(".load [role=alert]", "cut short");
      await visitor.openFile(Buffer.from("SQLite format 3\0"));
      await visitor.sees(".load [role=alert]", "misere project export");
      await visitor.openFile(proof);
      await visitor.sees(".standing", "2… d6");
      await visitor.sees(".explorer li:first-child .branch", /^moves in its proof: \d/);
      assert.match((await rowsOf(visitor))[0] ?? "", /^Bxe8 proven win/);
    },
  );

  visit("browses a project with the work on each move", async (visitor) => {
    const checkpoint = written((folder) => {
      solve("1. g3", "--project", folder, "--seconds", "0.3");
      native("misere", ["project", "export", folder, "--out", join(folder, "saved")]);
      return "saved";
    });
    await visitor.open("analysis");
    await visitor.openFile(checkpoint);
    await visitor.sees(".standing", "1. g3");
    await visitor.sees(".explorer li:first-child .branch", /^nodes searched: \d/);
    await visitor.sees(".explorer", "Also from the file file.");
  });

  visit("lists the book's moves as the program does, and no score as a proof", async (visitor) => {
    const kinds = new Set<string>();
    for (const moves of ["", "e2e3", "d2d4"]) {
      await visitor.open(`v=1&game=antichess&ply=${moves ? 1 : 0}&moves=${moves}`);
      const listed = JSON.parse(native("misere", ["explore", "--moves", moves, "--json"])).moves;
      const rows = await rowsOf(visitor);
      assert.deepEqual(rows, listed.flatMap(rowOf));
      for (const row of rows) kinds.add(/wins|loses|published|≈/.exec(row)?.[0] ?? "");
    }
    for (const kind of ["wins", "loses", "published", "≈"]) assert.ok(kinds.has(kind), kind);
    await visitor.sees(".explorer .source", /^proven win in at most \d+ plies$/);
    const third = visitor.page.locator(".explorer li").first().locator("button").nth(2);
    const move = (await third.textContent()) ?? "";
    await visitor.tap(third);
    await visitor.sees(".standing", `2… ${move}`);
  });

  visit(
    "counts the user's games through transpositions, by side and after a reload",
    async (visitor) => {
      const row = (move: string, counts: string) =>
        visitor.sees(`.explorer li:has(button:text-is("${move}"):first-child) .results`, counts);
      await visitor.open("analysis");
      await visitor.sees(".explorer", "Töltsd be lent a játszmáid");
      await visitor.openFile(GAMES);
      await row("1. g3", "játszma: 3 (nyert 1, döntetlen 0, vesztett 1)");
      await visitor.choose("<i>Anna</i> sötéttel");
      await row("1. g3", "játszma: 2 (nyert 0, döntetlen 0, vesztett 1)");
      for (let ply = 0; ply < 4; ply++) await visitor.press("Egy lépés előre");
      await row("3. h3", "játszma: 1 (nyert 0, döntetlen 0, vesztett 1)");
      await visitor.reload();
      await row("3. h3", "játszma: 3 (nyert 1, döntetlen 1, vesztett 1)");
      assert.ok(await visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
    },
    HUNGARIAN_PHONE,
  );
}
