// Random edits on random annotated records, beside a plain model that says what the export must be.
import assert from "node:assert/strict";
import { visit } from "./browser";
import type { Visitor } from "./visitor";

/** `SEEDS=20` tries more. */
const SEEDS = Number(process.env.SEEDS ?? 2);
const STEPS = 24;

interface Note {
  text: string;
  commands: string;
  /** As it stands in PGN. */
  written: string;
}

/** In a pawn war, first steps of one square never meet, so any that is still there is legal. */
interface Node {
  move: string;
  glyph: string;
  preface: Note;
  comment: Note;
  children: Node[];
}

type Below = (bound: number) => number;

function randomFrom(seed: number): Below {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const pick = <Item>(below: Below, items: Item[]) =>
  items[below(items.length)] ?? assert.fail("no items");
const braced = (...parts: string[]) =>
  parts.flatMap((part) => (part ? `{ ${part} }` : [])).join(" ");
/** Made of the letters of the commands, which a careless edit would cut out of them. */
const randomWord = (below: Below) => pick(below, ["a", "e", "clk", "eval", "0", "l%", "é"]);
const NO_NOTE = { text: "", commands: "", written: "" };

function randomNote(below: Below): Note {
  const text = randomWord(below) + below(100);
  const [score, clock] = [`[%eval ${below(9)}]`, `[%clk 0:0${below(9)}:00]`];
  const commands = `${score} ${clock}`;
  return pick(below, [
    NO_NOTE,
    { text, commands: "", written: braced(text) },
    { text: "", commands, written: braced(commands) },
    { text, commands, written: braced(`${score} ${text} ${clock}`) },
    { text, commands, written: braced(commands, text) },
  ]);
}

function randomChildren(below: Below, way: string[]): Node[] {
  const free = [..."abcdefgh"]
    .map((file) => file + (way.length % 2 ? 6 : 3))
    .filter((move) => !way.includes(move));
  const count = way.length > 3 ? 0 : way.length < 2 ? 2 + below(2) : below(3);
  return Array.from({ length: count }, (_, place) => {
    const [move = ""] = free.splice(below(free.length), 1);
    const preface = place > 0 ? randomNote(below) : NO_NOTE;
    return {
      move,
      glyph: "",
      preface,
      comment: randomNote(below),
      children: randomChildren(below, [...way, move]),
    };
  });
}

const notesAfter = ({ comment, children }: Node) => [
  comment.written,
  children[0]?.preface.written ?? "",
];

/** A line. In PGN, the opening comment of a promoted one can only follow the move before it. */
function textFrom([first, ...rivals]: Node[]): string[] {
  if (!first) return [];
  const variations = rivals.flatMap((rival) => [
    "(",
    rival.preface.written,
    ...textFrom([rival]),
    ")",
  ]);
  return [
    first.move,
    first.glyph,
    ...notesAfter(first),
    ...variations,
    ...textFrom(first.children),
  ];
}

/** The ways to the moves after a position, in the order in which the page lists them. */
function waysAfter(way: Node[], [first, ...rivals]: Node[]): Node[][] {
  if (!first) return [];
  const others = rivals.flatMap((rival) => waysAfter(way, [rival]));
  return [[...way, first], ...others, ...waysAfter([...way, first], first.children)];
}

class Editor {
  private readonly earlier: { root: Node; result: string }[] = [];
  private root: Node;
  private result: string;
  /** Typing that goes on in the same field is one change. */
  private typing?: [Node, string];

  constructor(
    private readonly visitor: Visitor,
    private readonly below: Below,
  ) {
    const children = randomChildren(below, []);
    this.root = { move: "", glyph: "", preface: NO_NOTE, comment: randomNote(below), children };
    this.result = pick(below, ["1-0", "0-1", "1/2-1/2"]);
  }

  get text(): string {
    return [...notesAfter(this.root), ...textFrom(this.root.children), this.result]
      .filter(Boolean)
      .join(" ");
  }

  async step(): Promise<void> {
    const ways = waysAfter([this.root], this.root.children);
    if (this.earlier.length > 0 && (ways.length === 0 || this.below(4) === 0)) {
      Object.assign(this, this.earlier.pop(), { typing: undefined });
      return this.visitor.press("Undo");
    }
    const place = this.below(ways.length);
    const way = ways[place] ?? [];
    const [node = this.root, parent = this.root] = way.toReversed();
    const button = this.visitor.page.locator(".main-line button").nth(place);
    await this.visitor.tap(button);
    await button.and(this.visitor.page.locator("[aria-current=true]")).waitFor();
    const parting = way.findLastIndex((each, ply) => ply > 0 && way[ply - 1]?.children[0] !== each);
    const promote = () => this.promote(way[parting - 1]?.children ?? [], way[parting] ?? node);
    return pick(this.below, [
      () => this.type(node, "comment"),
      () => this.type(node, parent.children[0] === node ? "comment" : "preface"),
      () => this.mark(node),
      () => this.cut(node, parent),
      () => this.settle(),
      ...(parting > 0 ? [promote, promote, promote] : []),
    ])();
  }

  private remember(): void {
    this.earlier.push(structuredClone({ root: this.root, result: this.result }));
    this.typing = undefined;
  }

  private async type(node: Node, field: "comment" | "preface"): Promise<void> {
    if (this.typing?.[0] !== node || this.typing[1] !== field) this.remember();
    this.typing = [node, field];
    const { text: old, commands } = node[field];
    const word = randomWord(this.below);
    const replaces = this.below(2) === 0 && word !== old;
    const text = replaces ? word : old + word;
    node[field] = { text, commands, written: braced(text, commands) };
    await this.visitor.tap(
      this.visitor.page.getByLabel(field === "comment" ? "Comment" : "Before this line"),
    );
    await this.visitor.keys(replaces ? "Control+a" : "Control+End");
    await this.visitor.page.keyboard.type(word);
  }

  private mark(node: Node): Promise<void> {
    this.remember();
    node.glyph = node.glyph ? "" : "$1";
    return this.visitor.press("!");
  }

  private cut(node: Node, parent: Node): Promise<void> {
    this.remember();
    parent.children.splice(parent.children.indexOf(node), 1);
    return this.visitor.press("Delete from here");
  }

  private promote(siblings: Node[], node: Node): Promise<void> {
    this.remember();
    siblings.splice(siblings.indexOf(node), 1, ...siblings.slice(0, 1));
    siblings[0] = node;
    return this.visitor.press("Promote line");
  }

  private settle(): Promise<void> {
    this.remember();
    this.result = this.result === "1-0" ? "0-1" : "1-0";
    return this.visitor.choose(this.result);
  }
}

/** An edit takes the page a moment. */
async function seesExport(visitor: Visitor, wanted: string, step: number): Promise<void> {
  const exported = async () => (await visitor.moveText()).replace(/\b\d\.+ /g, "");
  const end = Date.now() + 30_000;
  let text = await exported();
  while (text !== wanted && Date.now() < end) text = await exported();
  assert.equal(text, wanted, `step ${step}:\n${text}\n${wanted}`);
}

export function editingTests(): void {
  for (let seed = 1; seed <= SEEDS; seed++) {
    visit(
      `changes no comment, command or result but the one that is edited (seed ${seed})`,
      async (visitor) => {
        const editor = new Editor(visitor, randomFrom(7919 * seed));
        await visitor.open("analysis");
        await visitor.paste(`[Variant "Pawnwar"]\n\n${editor.text}`);
        await visitor.sees(".load", "Loaded.");
        await visitor.tap(visitor.page.getByText("Tags"));
        for (let step = 0; step < STEPS; step++) {
          await seesExport(visitor, editor.text, step);
          await editor.step();
        }
        await seesExport(visitor, editor.text, STEPS);
        await visitor.reload();
        await seesExport(visitor, editor.text, STEPS);
      },
    );
  }
}
