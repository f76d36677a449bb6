import assert from "node:assert/strict";
import { visit } from "./browser";

const moves = (pgn: string) => pgn.split("\n\n")[1]?.replaceAll("\n", " ");

export function treeTests(): void {
  visit("keeps every line, and promotes, deletes, marks and comments them", async (visitor) => {
    const { page } = visitor;
    await visitor.open("v=1&game=antichess&ply=1&moves=g2g3,g7g6,b2b3");
    await visitor.move("b7b6");
    await visitor.sees(".variation", "1… b6");
    await visitor.move("a2a3");
    await visitor.sees(".variation", "2. a3");
    await visitor.press("One move back");
    await visitor.sees("[aria-current=true]", "1… b6");
    await visitor.move("h2h3");
    await visitor.sees(".variation .variation", "2. h3");
    await visitor.press("?!");
    await page.getByLabel("Comment").pressSequentially("slow <i>}");
    await visitor.sees(".variation .comment", "slow <i>}");
    await visitor.press("Back to the game");
    await visitor.sees("[aria-current=true]", "1. g3");
    await visitor.move("h7h6");
    await visitor.sees(".variation", "1… h6");
    await visitor.reload();
    assert.equal(
      moves(await visitor.shared("pgn")),
      "1. g3 g6 ( 1... b6 2. a3 ( 2. h3 $6 ; slow <i>} ) ) ( 1... h6 ) 2. b3 *",
    );

    await visitor.press("Delete from here");
    await visitor.sees("[aria-current=true]", "1. g3");
    await visitor.tap(page.locator(".variation").getByText("2. h3?!"));
    await visitor.sees("[aria-current=true]", "2. h3");
    assert.equal(await page.getByLabel("Comment").inputValue(), "slow <i>}");
    await visitor.press("Promote line");
    await visitor.sees(".variation .variation", "2. a3");
    await visitor.press("Promote line");
    await visitor.sees(".variation", "1… g6");
    assert.equal(
      moves(await visitor.shared("pgn")),
      "1. g3 b6 ( 1... g6 2. b3 ) 2. h3 $6 ; slow <i>} ( 2. a3 ) *",
    );
    for (let edit = 0; edit < 3; edit++) await visitor.press("Undo");
    await visitor.sees(".variation", "1… h6");
  });

  visit(
    "leaves a decided game its moves and clocks, and shows the notes of variations",
    async (visitor) => {
      await visitor.open("analysis");
      await visitor.paste(
        "1. g3 { old [%clk 0:01:00] } ( { first } 1. b3 $14 { then } -- 2. h3 ) 1-0",
      );
      await visitor.sees(".variation", "first1. b3⩲then1… --2. h3");
      await visitor.press("To the end");
      await visitor.sees("[aria-current=true]", "1. g3");
      await visitor.page.getByLabel("Comment").fill("new");
      await visitor.move("g7g6");
      await visitor.sees(".variation", "1. g3g6");
      assert.equal(
        moves(await visitor.shared("pgn")),
        "1. g3 { new } { [%clk 0:01:00] } ( { first } 1. b3 $14 { then } 1... -- 2. h3 ) ( 1. g3 g6 ) 1-0",
      );
    },
  );

  visit(
    "keeps the list of a file's games, tells them apart, and leaves the arrow keys to the moves",
    async (visitor) => {
      const { page } = visitor;
      const game = (date: string, text: string) =>
        `[White "A"]\n[Black "B"]\n[Date "${date}"]\n\n${text} *\n\n`;
      await visitor.open("analysis");
      await visitor.paste(game("2020.01.01", "1. g3 g6") + game("2020.01.02", "1. b3 b6 2. h3"));
      await visitor.tap(page.locator(".games button").last());
      await visitor.sees(".games [aria-current=true]", "2020.01.02 · 1. b3 b6 2. h3 · moves: 2");
      await visitor.keys("ArrowRight", "ArrowRight", "ArrowLeft");
      await visitor.sees(".main-line [aria-current=true]", "1. b3");
      await visitor.move("a7a6");
      await visitor.sees(".variation", "1… a6");
      await visitor.reload();
      await visitor.open("rabbit");
      await visitor.open("analysis");
      await visitor.tap(page.locator(".games button").first());
      await visitor.sees(".main-line", "1. g3g6");
      await visitor.tap(page.locator(".games button").last());
      await visitor.sees(".variation", "1… a6");
    },
  );

  visit("folds the variations of a large record, but for those it is in", async (visitor) => {
    const sideLines = "( 1. h3 Nf6 2. Nf3 ( 2. a4 ) Ng8 ) ".repeat(200);
    await visitor.open("analysis");
    await visitor.paste(`1. e3 ( 1. g4 b6 ( 1... a6 2. b3 ) 2. a3 ) ${sideLines} e6`);
    await visitor.sees(".variation", /^1\. g4…$/);
    await visitor.tap(visitor.page.locator(".variation button").first());
    await visitor.sees(".variation", /^1\. g4b61… a6…2\. a3$/);
    await visitor.tap(visitor.page.locator(".variation .variation button"));
    await visitor.sees(".variation .variation", /^1… a62\. b3$/);
    await visitor.reload();
    await visitor.sees("[aria-current=true]", "1… a6");
    assert.match(await visitor.moveText(), /\( 1\. h3 Nf6 2\. Nf3 \( 2\. a4 \) 2\.\.\. Ng8 \)/);
  });

  visit("keeps the tags and the comment of a position without moves", async (visitor) => {
    await visitor.open("analysis");
    await visitor.paste(
      '[Event "Study 5"]\n[FEN "8/8/8/5R2/8/8/8/4b3 w - - 0 1"]\n\n{ White wins } *',
    );
    await visitor.sees(".comment", "White wins");
    await visitor.reload();
    await visitor.sees("h2", "Study 5");
    assert.match(await visitor.shared("pgn"), /Event "Study 5".*\{ White wins \} \*/s);
  });

  visit("loads a game up to an illegal move, and says where that is", async (visitor) => {
    await visitor.open("analysis");
    await visitor.paste("1. e3 ( 1. g3 Ke3 2. b3 ) b5 2. a3 a6");
    await visitor.sees(".main-line", /^1\. e31\. g31… b5$/);
    await visitor.sees(".load [role=alert]", "line 1, move 1...Ke3");
    await visitor.paste("1. e3 b5\n2. a3 a6");
    await visitor.sees(".load [role=alert]", "line 2, move 2.a3: a capture is compulsory: Bxb5");
    await visitor.sees(".main-line", /^1\. e3b5$/);
  });
}
