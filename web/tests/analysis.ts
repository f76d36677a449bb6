import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { native, visit } from "./browser";

const LICHESS = `\ufeff [Event "Rated Antichess game"]
[Site "https://lichess.org/abcdefgh"]
[White "Győző"]
[Black "<b>bold</b>"]
[Result "1-0"]
[Variant "Antichess"]

1. e3 { [%eval 1.2] [%clk 0:03:00] } 1... b5 { <img src=x onerror=alert(1)> } { [%clk 0:02:58] }
2. Bxb5 Bb7?! (2... Nf6 3. Bxd7) 3. Bxd7 Bxg2 1-0  
`.replaceAll("\n", "\r\n");
const AFTER_B5 = "rnbqkbnr/p1pppppp/8/1p6/8/4P3/PPPP1PPP/RNBQKBNR w";

export function analysisTests(): void {
  visit("steps through a Lichess game, explores, exports and shares it", async (visitor) => {
    const { page } = visitor;
    await visitor.open("analysis");
    await visitor.paste(LICHESS);
    await visitor.sees(".main-line", /^1\. e3b5<img.*>2\. Bxb5Bb7\?!2… Nf63\. Bxd73\. Bxd7Bxg2$/);
    await visitor.press("One move forward");
    await visitor.keys("ArrowRight");
    await visitor.seesPosition(AFTER_B5);
    assert.equal(await page.locator(".comment").textContent(), "<img src=x onerror=alert(1)>");
    await visitor.sees(".best-lines li", /^[+-]\d+\.\d\d2\. Bxb5/);

    await visitor.keys("ArrowRight");
    await visitor.sees(".best-lines li:nth-child(3)", "2…");
    await visitor.tap(page.locator(".variation").getByText("3. Bxd7"));
    await visitor.seesPosition("rnbqkb1r/p1pBpppp/5n2/");
    await visitor.press("Back to the game");
    await visitor.seesPosition("rnbqkbnr/p1pppppp/8/1B6/");
    await visitor.move("e7e6");
    await visitor.sees(".variation", "2… e6");
    const fen = await visitor.fen();
    await visitor.reload();
    await visitor.sees("h2", "Győző – <b>bold</b> 1-0");
    await visitor.seesPosition(fen);

    await visitor.press("Share");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      visitor.press("Save PGN"),
    ]);
    const withSideLine = LICHESS.replace("3. Bxd7)", "3. Bxd7) (2... e6)");
    assert.equal(
      readFileSync(await download.path(), "utf8").trim(),
      native("misere", ["pgn", "-"], withSideLine),
    );
    await visitor.press("Close");

    const link = await visitor.shared("link");
    assert.equal(link, `${visitor.address}#v=1&game=antichess&ply=4&moves=e2e3,b7b5,f1b5,e7e6`);
    await visitor.press("Start position");
    await visitor.seesPosition("rnbqkbnr/pppppppp/");
    await visitor.paste(` ${link}\n`);
    await visitor.seesPosition(fen);
    await visitor.press("Play from here");
    await visitor.sees(".status", "Your turn!");
    assert.equal(await visitor.fen(), fen);
  });

  visit("reads a file of several games, and a FEN", async (visitor) => {
    const { page } = visitor;
    await visitor.open("analysis");
    const games = `${LICHESS}\n[Variant "Standard"]\n\n1. e4 *\n\n[White "Ödön"]\n\n1. Hf3 Hc6 *\n`;
    const file = {
      name: "games.pgn",
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${games}`, "utf16le"),
    };
    await page.locator("[type=file]").setInputFiles(file);
    await visitor.sees(".load", "games of other variants left out: 1");
    assert.deepEqual(await page.locator(".games b").allTextContents(), [
      "1. Győző – <b>bold</b> 1-0",
      "2. Ödön – ?",
    ]);
    await visitor.tap(page.locator(".games button").last());
    await visitor.sees(".main-line", "1. Nf3Nc6");
    await visitor.paste("https://lichess.org/analysis/antichess/8/8/8/8/8/3k4/8/1R6_b_-_-_0_1");
    await visitor.seesPosition("8/8/8/8/8/3k4/8/1R6 b");
    await visitor.paste("8/pp6/8/8/8/8/PP6/8 w - - 0 1\n1. a3 b6 *");
    await visitor.sees(".main-line", "1. a3b6");
    await visitor.paste(`\ufeff FEN:  ${AFTER_B5}  -  - \r\n`);
    await visitor.seesPosition(AFTER_B5);
  });

  visit(
    "steps through a best line after a link of the analysis's overview",
    async (visitor) => {
      const { page } = visitor;
      const game = '[FEN "1B6/8/8/8/8/8/P7/6r1 b"]\n\n1... Rg8 *\n\n';
      const folder = mkdtempSync(join(tmpdir(), "misere-"));
      native(
        "misere",
        ["analyse", "-", "--nodes", "500", "--html", join(folder, "a.html")],
        game + game,
      );
      await page.setContent(readFileSync(join(folder, "a.html"), "utf8"));
      rmSync(folder, { recursive: true });
      await page.locator(".overview a").first().click();
      await page.locator(".panel:visible .best label").nth(1).click();
      await page.locator(".best svg:visible").waitFor();
    },
    {},
  );

  visit("knows the book, and asks the solver beside the search", async (visitor) => {
    await visitor.open("v=1&ply=1&game=antichess&moves=h2h4");
    await visitor.sees(".best-lines li:first-child", /^#-\d+/);
    await visitor.open("v=1&ply=0&game=antichess&start=r5nr/3k3p/6p1/p7/4P3/8/N2K1PPP/R1B2B1R+b");
    await visitor.sees(".best-lines li:first-child", /^(0-1|#-\d+)1… Kc6/);
  });

  visit("finds forced wins, and answers while it looks for one", async (visitor) => {
    const { page } = visitor;
    for (const [game, verdict, first] of [
      ["rabbit&start=8/8/8/8/1h1h1h2/8/3R3h/8", "a forced win for Rabbit", "1. Re3"],
      [
        "antichess&start=rnbqkbnr/ppp1pppp/8/3p4/8/4P3/PPPP1PPP/RNBQKBNR",
        "a forced win for White",
        /^1\. .*#$/,
      ],
      ["pawnwar&men=3", "a forced win for Black", "1. "],
      ["pawnwar&men=3&Stuck=draws", "neither side can force a win", "1. "],
    ] as const) {
      await visitor.open(`v=1&ply=0&game=${game}`);
      await visitor.press("Find a forced win");
      await visitor.sees(".proof", verdict);
      await visitor.sees(".proof .line", first);
    }

    // The full pawn war is far too hard for the first attempt.
    await visitor.open("v=1&ply=0&game=pawnwar");
    await visitor.press("Find a forced win");
    await visitor.sees(".proof", /so far: [1-9]/);
    await visitor.press("Turn the board");
    await page.locator("td:first-child [data-square=h1]").waitFor();

    await visitor.sees(".proof", "Stop");
    await visitor.move("b2b4");
    await visitor.sees(".best-lines", "1…");
    await visitor.sees(".proof", "Find a forced win");
  });
}
