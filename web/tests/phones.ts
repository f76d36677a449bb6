import assert from "node:assert/strict";
import { visit } from "./browser";

const phone = (width: number, height: number) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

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

  visit(
    "brings Why? into view",
    async (visitor) => {
      await visitor.open("v=1&game=heaps&start=9+10+11+12");
      await visitor.press("Why?");
      await visitor.sees(".verdict", "wins");
      await visitor.page.waitForFunction(
        () =>
          (document.querySelector(".verdict")?.getBoundingClientRect().bottom ?? 1e9) < innerHeight,
      );
      assert.ok(await visitor.isInSight(visitor.page.locator(".verdict")));
    },
    phone(360, 640),
  );
}
