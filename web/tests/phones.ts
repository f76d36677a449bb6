import assert from "node:assert/strict";
import { phone, visit } from "./browser";
import { exportOf } from "./records";
import type { Visitor } from "./visitor";

async function seesTogether(visitor: Visitor, ...selectors: string[]): Promise<void> {
  const end = Date.now() + 30_000;
  for (const selector of selectors) {
    const parts = visitor.page.locator(selector);
    await parts.first().waitFor();
    // The layout follows a change of size within a frame or two.
    for (const part of await parts.all())
      while (!(await visitor.isInSight(part)))
        assert.ok(Date.now() < end, `${selector} in ${visitor.page.url()}`);
  }
}

export function phoneTests(): void {
  visit(
    "scrolls, and plays no move, when a swipe starts on a counter",
    async (visitor) => {
      const { page } = visitor;
      await visitor.open("heaps");
      const [x, y] = await visitor.centreOf(page.locator(".counter").last());
      const screen = await page.context().newCDPSession(page);
      for (const [type, rise] of [
        ["touchStart", 0],
        ["touchMove", 40],
        ["touchMove", 80],
        ["touchMove", 150],
      ] as const) {
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - rise }] });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForFunction(() => scrollY > 50);
      assert.equal(await page.locator(".picked, .log li").count(), 0);
    },
    phone(360, 640),
  );

  visit(
    "keeps a man picked up when the tap's click comes late",
    async (visitor) => {
      await visitor.open("antichess");
      const knight = visitor.square("g1");
      const centre = await visitor.centreOf(knight);
      await knight.evaluate(async (square, [clientX, clientY]) => {
        const tap = { bubbles: true, composed: true, clientX, clientY };
        for (const type of ["pointerdown", "pointerup"])
          square.dispatchEvent(new PointerEvent(type, tap));
        const click = new MouseEvent("click", tap);
        await new Promise((resolve) => setTimeout(resolve, 300));
        square.dispatchEvent(click);
      }, centre);
      assert.deepEqual(await visitor.marked(".target"), ["f3", "h3"]);
    },
    phone(360, 640),
  );

  for (const [width, height] of [
    [667, 375],
    [844, 340],
  ] as const) {
    visit(
      `shows the whole game on a phone on its side (${width}×${height})`,
      async (visitor) => {
        const { page } = visitor;
        for (const screen of ["antichess", "analysis", "practice-rabbit"]) {
          await visitor.open(screen);
          assert.ok(await visitor.isInSight(page.locator("div.board")), screen);
          assert.ok(await visitor.isInSight(page.locator(".toolbar")), screen);
        }
        for (const screen of ["take", "100", "heaps", "circle", "grundy"]) {
          await visitor.open(screen);
          await visitor.tap(page.locator(".counter.free").last());
          assert.ok(await visitor.isInSight(page.locator(".take [aria-disabled=false]")), screen);
          for (const counter of await page.locator(".counter").all())
            assert.ok(await visitor.isInSight(counter), screen);
        }
      },
      phone(width, height),
    );
  }

  visit(
    "has the moves under the analysis board, and its lists follow the game",
    async (visitor) => {
      const { page } = visitor;
      const shuffles = ["g1f3,g8f6,f3g1,f6g8", "b1a3,b8a6,a3b1,a6b8"];
      const pawns = [..."abcdefgh"].map((file) => `${file}2${file}3,${file}7${file}6`);
      const moves = [...shuffles, ...pawns].join();
      await visitor.open(`v=1&game=antichess&ply=0&moves=${moves}`);
      await visitor.press("To the end");
      await visitor.sees("[aria-current=true]", "h6");
      for (const part of ["div.board", ".toolbar", "[aria-current=true]"])
        assert.ok(await visitor.isInSight(page.locator(part)), part);
      await visitor.open(`v=1&game=antichess&moves=${moves}`);
      await visitor.tap(page.getByText("Moves", { exact: true }));
      await page.waitForFunction(() => document.querySelector(".log")?.scrollTop);
      await visitor.centreOf(page.locator(".log"));
      assert.ok(await visitor.isInSight(page.locator(".log li").last()));
    },
    phone(360, 740),
  );

  for (const [width, height] of [
    [360, 560],
    [667, 375],
    [560, 360],
    [390, 720],
  ] as const) {
    visit(
      `has the position, the words and the main buttons in view together (${width}×${height})`,
      async (visitor) => {
        const { page } = visitor;
        await visitor.open("analysis");
        await visitor.openFile(exportOf(3));
        await visitor.tap(page.locator(".games button").last());
        await visitor.sees(".moves h2", "Player 3");
        await visitor.sees(".best-lines li:nth-child(3)", "1.");
        await seesTogether(visitor, "div.board", ".toolbar", ".score");

        await visitor.open("heaps");
        await visitor.tap(page.locator(".toolbar .plum"));
        await visitor.tap(page.locator(".counter").first());
        await seesTogether(visitor, ".verdict", ".heap", ".take [aria-disabled=false]", ".toolbar");

        for (const [name, lesson] of [
          ["antichess", 5],
          ["heaps", 2],
        ] as const) {
          await visitor.open(`practice-${name}`);
          await visitor.tap(page.locator(".tasks button").nth(lesson));
          await visitor.sees(".tasks [aria-current=true]", `${lesson + 1}. `);
          await seesTogether(visitor, "div.board, .heap, .take", ".idea", ".status", ".toolbar");
        }
        await visitor.open("v=1&game=pawnwar&start=8/P7/8/8/8/8/7p/8");
        await visitor.move("a7a8");
        await seesTogether(visitor, ".ending .button", "div.board", ".toolbar");
      },
      { ...phone(width, height), locale: "hu" },
    );
  }

  visit(
    "takes no tap on a button that has just come under the finger",
    async (visitor) => {
      const { page } = visitor;
      const button = (name: string) => page.getByRole("button", { name, exact: true });
      const isRefused = () => page.evaluate("lastClick.defaultPrevented");
      await visitor.open("v=1&game=take&start=2");
      await visitor.press("HU, Magyar");
      for (const viewport of [
        { width: 375, height: 553 },
        { width: 360, height: 560 },
      ]) {
        await page.setViewportSize(viewport);
        await visitor.sees(".status", "Te jössz!");
        await seesTogether(visitor, ".toolbar");
        for (const counter of await page.locator(".counter").all()) await visitor.tap(counter);
        await visitor.doubleTap(
          button("Elveszem: 2"),
          () => visitor.sees(".ending", "Nyertél!"),
          15,
        );
        // On the narrower screen, Play again has come where the lower half of Take was.
        assert.equal(await isRefused(), viewport.width === 360);
        await visitor.press("Még egyet!");
      }
      await visitor.press("EN, English");

      await visitor.open("v=1&game=take&exercises=3,5,6");
      await visitor.solveTake();
      await visitor.doubleTap(button("Next"), () => visitor.seesPosition("5"));
      assert.ok(await isRefused());
      await visitor.take(2);
      await visitor.sees(".status", "Computer: take");
      await visitor.doubleTap(button("Try again"), () => visitor.phase("asking"));
      await visitor.solveTake();
      await visitor.sees(".task-title", "Exercise 2 of 3");

      // A button that stays as it is takes both.
      await visitor.open("v=1&game=antichess&ply=0&moves=g2g3,g7g6");
      await visitor.doubleTap(button("One move forward"), () =>
        visitor.sees("[aria-current=true]", "g3"),
      );
      await visitor.sees("[aria-current=true]", "g6");
    },
    phone(375, 553),
  );
}
