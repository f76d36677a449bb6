// Comments, results and annotated copies.
import assert from "node:assert/strict";
import { visit } from "./browser";
import { exportOf } from "./records";

export function noteTests(): void {
  visit(
    "keeps a move's commands apart from what is typed, and its line breaks",
    async (visitor) => {
      const { page } = visitor;
      await visitor.open("analysis");
      await visitor.paste("1. e3 { [%eval 0.52] [%clk 0:03:00] }");
      await visitor.tap(page.locator(".main-line button"));
      await visitor.sees("[aria-current=true]", "1. e3");
      await visitor.comment("a solid start");
      assert.equal(
        await visitor.moveText(),
        "1. e3 { a solid start } { [%eval 0.52] [%clk 0:03:00] } *",
      );
      await visitor.comment("\nnot [%clk 9:00:00] ");
      await visitor.press("!");
      await visitor.sees("[aria-current=true]", "1. e3!");
      await visitor.reload();
      assert.equal(
        await page.getByLabel("Comment").inputValue(),
        "a solid start\nnot [%clk 9:00:00] ",
      );
      assert.equal(await page.locator(".comment").innerText(), "a solid start\nnot [%clk 9:00:00]");
      assert.equal(
        await visitor.moveText(),
        "1. e3 $1 { a solid start not [ %clk 9:00:00] } { [%eval 0.52] [%clk 0:03:00] } *",
      );
    },
  );

  visit("cuts only the variation that has an illegal move", async (visitor) => {
    await visitor.open("analysis");
    await visitor.paste("1. e3 b5 (1... c5 2. Ke3 Nf6) 2. Bxb5 Bb7 1-0");
    await visitor.sees(".load [role=alert]", "2.Ke3");
    assert.equal(await visitor.moveText(), "1. e3 b5 ( 1... c5 ) 2. Bxb5 Bb7 1-0");
  });

  visit("gives the record back as it was when a promotion is promoted back", async (visitor) => {
    const { page } = visitor;
    const record = "1. e3 b5 2. Bxb5 Bb7 ( 2... Nf6 ) ( { Better is } 2... e6 ) { he said } 1-0";
    await visitor.open("analysis");
    await visitor.paste(record);
    for (const move of ["e6", "Bb7"]) {
      await visitor.tap(page.locator(".variation button", { hasText: move }));
      await visitor.press("Promote line");
      await visitor.sees(".main-line > [aria-current=true]", move);
      await visitor.reload();
    }
    assert.equal(await visitor.moveText(), record);
  });

  visit(
    "keeps a record's line breaks, and a comment that stands behind a variation",
    async (visitor) => {
      const { page } = visitor;
      await visitor.open("analysis");
      await visitor.openFile("1. e3 { one\r\n\r\ntwo } ( 1. g3 ) { behind } 1... b5 *");
      await visitor.sees(".main-line", /two1\. g3behind1… b5$/);
      assert.equal(await page.locator(".comment").first().innerText(), "one\n\ntwo");
      await visitor.tap(page.locator(".main-line button").first());
      await visitor.sees("[aria-current=true]", "1. e3");
      await visitor.comment("\nthree");
      assert.match(
        await visitor.shared("pgn"),
        /\{ one\n\ntwo\nthree \}\s\( 1\. g3 \)\s\{ behind \}/,
      );
      await visitor.tap(page.locator(".variation button"));
      await visitor.press("Delete from here");
      await page.locator(".variation").waitFor({ state: "detached" });
      assert.equal(await visitor.moveText(), "1. e3 { one two three } { behind } 1... b5 *");
    },
  );

  visit("takes a comment back in the record that was loaded after another", async (visitor) => {
    const { page } = visitor;
    await visitor.open("analysis");
    await visitor.paste("{ one } 1. e3 *");
    await visitor.sees(".comment", "one");
    await visitor.comment(" more");
    await visitor.paste("{ two } 1. g3 *");
    await visitor.sees(".comment", "two");
    await visitor.comment("");
    await visitor.keys("Backspace", "Backspace", "Backspace");
    await page.locator(".comment").waitFor({ state: "detached" });
    await visitor.press("Undo");
    await visitor.sees(".comment", /^two$/);
  });

  visit(
    "marks an annotated game of an export, and offers it when the export is loaded again",
    async (visitor) => {
      const { page } = visitor;
      await visitor.open("analysis");
      await visitor.openFile(exportOf(3));
      await visitor.sees(".moves h2", "Player 1");
      await visitor.comment("my notes");
      await page.evaluate(() => sessionStorage.clear());
      await visitor.reload();
      await visitor.openFile(exportOf(4));
      await visitor.sees(".games li:nth-child(4)", "Player 4");
      assert.equal(await page.locator(".comment").count(), 0);
      assert.deepEqual(await page.locator(".games li:has(mark) b").allTextContents(), [
        "1. Player 1 – Rival 1-0",
      ]);
      await visitor.press("Open your notes on this game");
      await visitor.sees(".comment", "my notes");
      await visitor.press("Show it as in the file");
      await page.locator(".comment").waitFor({ state: "detached" });
      const rows = await visitor.recent();
      assert.equal(rows.length, 1);
      assert.match(rows[0] ?? "", /Player 1.*with your notes/);
    },
  );

  visit(
    "reads a file of 8,000 games once, and stores a comment that is typed at once",
    async (visitor) => {
      const { page } = visitor;
      await visitor.open("analysis");
      await visitor.openFile(exportOf(8000));
      await visitor.press("Later games");
      await visitor.sees(".pages", "101–200 / 8000");
      for (const number of [7000, 2, 7000]) {
        await page.getByLabel("Find by player").fill(`player ${number} –`);
        await visitor.tap(page.locator(".games button", { hasText: `Player ${number} ` }));
        await visitor.comment(`on ${number};`);
      }
      await visitor.reopen("Player 2 ");
      await visitor.comment("again");
      await visitor.open("");
      assert.equal(await page.evaluate("readings"), 1);
      await visitor.open("analysis");
      await visitor.sees(".comment", /^on 2;again$/);
      await visitor.reopen("Player 7000 ");
      await visitor.sees(".comment", /^on 7000;on 7000;$/);
    },
    {
      beforePage: `window.readings = 0;
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (request) {
          if (request.ask === "read") readings++;
          post.call(this, request);
        };`,
    },
  );

  visit(
    "asks how a file is encoded, and shows its lines as each choice reads them",
    async (visitor) => {
      const { page } = visitor;
      const bytes = (white: string, black: string) =>
        Buffer.from(
          `[Event "x"]\r\n[White "${white}"]\r\n[Black "${black}"]\r\n\r\n1. e3 *`,
          "latin1",
        );
      const choice = (name: string) => page.locator("dialog button", { hasText: name });
      await visitor.open("analysis");
      await visitor.openFile(bytes("Jos\xe9", "Mu\xf1oz"));
      await visitor.sees("dialog", "Line 2 of the file is not UTF-8");
      assert.equal(
        await choice("ISO-8859-2").locator("b").innerText(),
        '[White "José"]\n[Black "Muńoz"]',
      );
      assert.equal(
        await choice("Windows-1252").locator("b").innerText(),
        '[White "José"]\n[Black "Muñoz"]',
      );
      await visitor.keys("Escape");
      await page.locator("dialog").waitFor({ state: "detached" });
      assert.equal(await page.locator(".main-line button").count(), 0);
      for (const [file, encoding, title] of [
        [bytes("Jos\xe9", "Mu\xf1oz"), "Windows-1252", "José – Muñoz"],
        [bytes("Gy\xf5z\xf5", "\x8aimon"), "Windows-1250", "Győző – Šimon"],
        [Buffer.from('[White "Ödön"]\n\n1. e3 *', "utf16le"), "UTF-16LE", "Ödön – ?"],
      ] as const) {
        await visitor.openFile(file);
        await visitor.tap(choice(encoding));
        await visitor.sees(".moves h2", title);
      }
    },
  );
}
