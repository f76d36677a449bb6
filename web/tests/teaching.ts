// A teacher's sets, on paper and as links.
import assert from "node:assert/strict";
import { visit } from "./browser";
import type { Visitor } from "./visitor";

const fragmentOf = (link: string) => link.split("#")[1] ?? "";

/** What would be printed, once the sheet has so many exercises. */
async function printout({ page }: Visitor, count: number): Promise<string> {
  await page.waitForFunction(
    (wanted) =>
      document.querySelector("#printout")?.shadowRoot?.querySelectorAll("figure").length === wanted,
    count,
  );
  assert.equal(await page.locator(".preview figure").count(), count);
  return (await page.locator("#printout section").allTextContents()).join();
}

const unfold = (visitor: Visitor) => visitor.tap(visitor.page.locator(".teacher summary"));

export function teachingTests(): void {
  visit("makes a set that prints with its key, and opens from a link", async (visitor) => {
    const { page } = visitor;
    for (const name of ["21", "pawnwar"]) {
      await visitor.open(`practice-${name}`);
      await visitor.tap(page.getByText("For teachers"));
      await visitor.choose("12");
      await visitor.press("Make a set");
      await printout(visitor, 12);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 3);
      const link = await visitor.shared("link");
      await visitor.open(fragmentOf(link));
      await visitor.sees(".task-title", "Exercise 1 of 12");
      await visitor.press("Skip");
      await visitor.sees(".task-title", "Exercise 2 of 12");
    }
    await visitor.open("v=1&game=21&exercises=21*24,17");
    await visitor.sees(".status", "Whoever says 24 loses.");
    await visitor.seesPosition("21");
  });

  visit(
    "prints the same sheet and key after a reload, and from the link on another device",
    async (visitor) => {
      await visitor.open("practice-antichess");
      await unfold(visitor);
      await visitor.press("Make a set");
      const sheet = await printout(visitor, 6);
      assert.match(sheet, /level 1.*Answer key.*Winning moves: .*For example: 1\./s);
      const link = await visitor.shared("link");
      await visitor.reload();
      await unfold(visitor);
      assert.equal(await printout(visitor, 6), sheet);
      await visitor.press("HU, Magyar");
      await visitor.sees(".teacher summary", "Tanároknak");
      await unfold(visitor);
      assert.match(await printout(visitor, 6), /Megoldások/);
      await visitor.press("EN, English");
      await visitor.stored(null);
      await visitor.open(fragmentOf(link));
      await unfold(visitor);
      assert.equal(await printout(visitor, 6), sheet);
    },
  );

  visit(
    "prints and shares the level and the number that are chosen, and keeps every set",
    async (visitor) => {
      const { page } = visitor;
      await visitor.open("practice-heaps");
      await unfold(visitor);
      await visitor.press("Make a set");
      const first = await printout(visitor, 6);
      await visitor.choose("12");
      await printout(visitor, 12);
      await visitor.choose("3");
      await visitor.sees(".preview h1", "level 3");
      assert.match(await visitor.shared("link"), /level=3&.*exercises=([^,]+,){11}[^,]+$/);
      assert.equal(await page.locator(".kept-sets li").count(), 3);
      await visitor.tap(page.getByRole("button", { name: "Delete" }).last());
      await visitor.press("Undo");
      assert.equal(await printout(visitor, 6), first);
    },
  );

  visit(
    "gives links that survive a message app, and refuses a set that is cut or can't be won",
    async (visitor) => {
      const { page } = visitor;
      const asDelivered = (link: string) => fragmentOf(link).replace(/[._,]+$/, "");
      await visitor.open("v=1&game=circle&start=__.._....");
      await visitor.open(asDelivered(await visitor.shared("link")));
      await visitor.seesPosition("0 0 1 1 0 1 1 1 1");
      await visitor.open("v=1&game=circle&exercises=_..._,_.._....");
      await unfold(visitor);
      const link = asDelivered(await visitor.shared("link"));
      await visitor.open(link);
      await visitor.press("2.");
      await visitor.seesPosition("0 1 1 0 1 1 1 1");
      assert.equal(await page.locator(".tasks .set").count(), 1);
      for (const [fragment, reason] of [
        [link.slice(0, -4), "it has been cut short"],
        ["v=1&game=take&exercises=5,8", "exercise 2: the side to move can't force a win"],
        ["v=1&game=pawnwar&exercises=8/8/8/8/8/7p/P7/8+w", "exercise 1: the side to move can't"],
        [
          "v=1&game=antichess&exercises=8/8/8/5R2/8/8/8/4b3+w,8/8/8/8/8/8/p7/R7+w",
          "exercise 2: the side to move can't",
        ],
        ["v=1&game=take&level=6&exercises=5", "from 1 to 5, not '6'"],
      ] as const) {
        await page.goto(`${visitor.address}#${fragment}`);
        await visitor.sees(".heading .refusal", reason);
      }
    },
  );
}
