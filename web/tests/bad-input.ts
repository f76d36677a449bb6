import assert from "node:assert/strict";
import { visit } from "./browser";

const MARKUP = "<img src=x onerror=alert(1)>";
const TAG = "<u>x</u>";

/** Each with a part of its message in English and in Hungarian. */
const TEXTS = [
  ["8/8/8/8/8/8/8 w - - 0 1", "needs 8 ranks, not 7", "8 sora kell legyen, nem 7"],
  ["8/8/8/8/8/8/8/P7 w", "a pawn can't stand on a1", "nem állhat gyalog: a1"],
  [`8/8/8/8/8/8/8/K6k ${TAG}`, `must be w or b, not '${TAG}'`, `w vagy b lehet, nem '${TAG}'`],
  ["1. Nd4", "1.Nd4: no such man of White's can move", "1.Nd4: Világos egyik ilyen"],
  ["1. e3 { open", "a comment is never closed", "egy megjegyzés nincs lezárva"],
  [`[Event ${MARKUP}\n1. e3`, MARKUP, MARKUP],
  ['[Variant "Standard"]\n\n1. e4 e5 *', "other chess variants", "más sakkváltozatok"],
  [" ", "no FEN and no moves", "sem FEN, sem lépés"],
];

const LINKS = [
  ["v=2&game=rabbit", "its version is '2'", "a verziója '2'"],
  ["%E0%A4%A", "'%E0%A4%A' names no page", "nincs ilyen oldal"],
  [`v=1&game=${MARKUP}`, `variant '${MARKUP}' is unknown`, `ismeretlen játék: '${MARKUP}'`],
  ["v=1&game=antichess&moves=e2e3,b7b", "move 2 of the list, 'b7b'", "a lista 2. lépése, 'b7b'"],
  ["v=1&game=antichess&ply=2&moves=e2e3", "up to 1, not '2'", "legfeljebb 1, nem pedig '2'"],
  ["v=1&game=rabbit&start=8/8/8/8/8/8/8/8", "one rabbit, not 0", "egy nyúl kell, nem 0"],
  ["v=1&game=pawnwar&Stuck=maybe", "loses or draws, not 'maybe'", "loses vagy draws lehet"],
  ["v=1&game=heaps&start=3+5&colour=red", "no rule 'colour'", "nincs ilyen szabály: 'colour'"],
  ["v=1&game=heaps&start=18446744073709551615", "the limit is 300", "összesen 300"],
  ["v=1&game=heaps&exercises=1+2,x", "exercise 2: 'x' is not", "2. feladat: 'x' nem"],
  ["v=1&game=heaps&exercises=", "1 to 60 exercises, not 0", "legfeljebb 60 feladat"],
  ["v=1&game=21&players=1", "from 2 to 10, not '1'", "legfeljebb 10, nem pedig '1'"],
];

export function badInputTests(): void {
  for (const [column, locale] of [
    [1, "en"],
    [2, "hu"],
  ] as const) {
    visit(
      `names what is wrong with a FEN, PGN or link, and changes nothing (${locale})`,
      async (visitor) => {
        const { page } = visitor;
        await visitor.open("v=1&game=antichess&moves=g2g3,g7g6");
        // A finished game, so that nothing is being analysed.
        await visitor.open("v=1&game=antichess&ply=1&start=8/8/8/8/8/8/p7/R7&moves=a1a2");
        const state = async () => [
          await visitor.fen(),
          await visitor.untilSaved().then(() => visitor.stored()),
          await page.locator("main :is(img, u)").count(),
        ];
        const before = await state();
        for (const row of TEXTS) {
          await visitor.paste(row[0] ?? "");
          await visitor.sees(".load .refusal", row[column] ?? "?");
          assert.deepEqual(await state(), before);
          assert.equal(await page.locator(".load textarea").inputValue(), row[0]);
        }
        const huge = {
          name: "huge.pgn",
          mimeType: "text/plain",
          buffer: Buffer.alloc(2 ** 22 + 1, " "),
        };
        await page.locator("[type=file]").setInputFiles(huge);
        await visitor.sees(".load .refusal", "4 MB");
        for (const row of LINKS) {
          await page.goto(`${visitor.address}#${row[0]}`);
          await visitor.sees(".heading .refusal", row[column] ?? "?");
          assert.deepEqual(await state(), before);
        }
        await visitor.reload();
        assert.deepEqual(await state(), before);
      },
      locale === "en" ? undefined : { locale },
    );
  }

  visit("refuses bad house rules, and keeps the game", async (visitor) => {
    const { page } = visitor;
    await visitor.open("v=1&game=heaps&start=3+5+7&moves=1+1,2+2");
    await visitor.tap(page.getByText("House rules"));
    for (const [heaps, reason] of [
      [`3 ${TAG}`, `'${TAG}' is not a whole number`],
      ["0 0", "no move at all"],
      ["1 ".repeat(21), "there are 21 heaps, and the limit is 20"],
    ] as const) {
      await page.getByLabel("Heaps, like").fill(heaps);
      await visitor.keys("Enter");
      await visitor.sees("form .refusal", reason);
      await visitor.seesPosition("2 3 7");
    }
    await page.getByLabel("Heaps, like").fill(" 1, 4, 5 ");
    await visitor.keys("Enter");
    await visitor.seesPosition("1 4 5");
  });
}
