import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";

import { native, PAGE_FILE, visit } from "./browser";

const MOST_LEAVES = 3_000_000;

export function engineTests(): void {
  it("is under 10 MB", () => assert.ok(readFileSync(PAGE_FILE).length < 10_000_000));

  visit("counts perft and bench as the native programs do", async (visitor) => {
    await visitor.open("");
    const ask = (...request: unknown[]) =>
      visitor.page.evaluate(`misere.ask(...${JSON.stringify(request)})`);
    const rows = readFileSync("../tests/data/perft.tsv", "utf8").trim().split("\n").slice(2);
    assert.ok(rows.length > 10);
    for (const row of rows) {
      const [name = "", options = "", start = "", counts = ""] = row.split("\t");
      const pairs = options === "-" ? [] : options.split(" ");
      const switches = Object.fromEntries(pairs.map((pair) => pair.split("=")));
      const depth = counts.split(" ").filter((count) => Number(count) < MOST_LEAVES).length;
      const flags = ["--variant", name, "--fen", start, "--depth", `${depth}`, "--json"];
      const { nodes } = JSON.parse(
        native("misere-perft", [...flags, ...pairs.flatMap((pair) => ["--option", pair])]),
      );
      assert.equal(await ask("perft", { name, switches, start }, { depth }), nodes, row);
    }
    const nodesOf = (text: unknown) => Number(/(\d+) nodes \d+ nps$/.exec(String(text))?.[1]);
    const expected = nodesOf(native("misere", ["bench"]));
    assert.ok(expected > 0);
    assert.equal(nodesOf(await ask("bench", {}, {})), expected);
  });

  visit(
    "says so in a browser that can't run the engine",
    async (visitor) => {
      await visitor.open("");
      await visitor.sees(".heading .refusal", "This browser can't run the engine.");
    },
    { beforePage: "delete window.Worker" },
  );
}
