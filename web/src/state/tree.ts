// A record as a tree of variations that can be walked and edited.
import type { Annotated, Game, GameRecord, Line } from "../engine/questions";

export const NULL_MOVE = "--";
/** Clocks and the like, which are for programs. */
const COMMAND = /\[%[^\]]*\]/g;

/** A position, with the move that leads to it. Its first child goes on with the same line. */
export interface TreeNode {
  parent?: TreeNode;
  move?: Omit<Annotated, "variations" | "comments" | "glyphs">;
  glyphs: number[];
  /** What stands before the first move of a variation. */
  preface: string[];
  comments: string[];
  children: TreeNode[];
}

export function recordOf(game: Game, tags: Record<string, string> = {}): GameRecord {
  return {
    game: { ...game, moves: [] },
    tags: Object.entries(tags).map(([name, value]) => ({ name, value })),
    result: "*",
    line: { moves: game.moves.map((move) => ({ move })) },
  };
}

export function readable(comments: string[]): string {
  return comments.join(" ").replace(COMMAND, "").trim();
}

export function setComment(node: TreeNode, text: string): void {
  const commands = node.comments.join(" ").replace(text, "").match(COMMAND) ?? [];
  node.comments = [text.trim(), commands.join(" ")].filter(Boolean);
}

/** From the first move to this one. */
export function wayTo(node: TreeNode): TreeNode[] {
  const way = [];
  for (let each = node; each.parent; each = each.parent) way.push(each);
  return way.reverse();
}

/** This node, and the rest of its line. */
export function lineFrom(node: TreeNode): TreeNode[] {
  const line = [];
  for (let each: TreeNode | undefined = node; each; each = each.children[0]) line.push(each);
  return line;
}

export const placeOf = (node: TreeNode) => node.parent?.children.indexOf(node) ?? 0;
export const pathTo = (node: TreeNode) => wayTo(node).map(placeOf);
export const movesOf = (nodes: TreeNode[]) => nodes.flatMap(({ move }) => move?.move ?? []);

function graft(parent: TreeNode, { comments: preface = [], moves }: Line): void {
  let last = parent;
  for (const { variations = [], comments = [], glyphs = [], ...move } of moves) {
    const node = {
      parent: last,
      move,
      glyphs,
      comments,
      children: [],
      preface: last === parent ? preface : [],
    };
    last.children.push(node);
    for (const variation of variations) graft(last, variation);
    last = node;
  }
}

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

function lineOf(first: TreeNode | undefined, before: string[]): Line {
  const nodes = first ? lineFrom(first) : [];
  const moves = nodes.map((node, index): Annotated => {
    const rivals = placeOf(node) === 0 ? (node.parent?.children.slice(1) ?? []) : [];
    return {
      move: node.move?.move ?? NULL_MOVE,
      glyphs: unlessEmpty(node.glyphs),
      // A line that has been promoted leaves its preface with the move before it.
      comments: unlessEmpty([...node.comments, ...(nodes[index + 1]?.preface ?? [])]),
      variations: unlessEmpty(rivals.map((rival) => lineOf(rival, []))),
    };
  });
  return { comments: unlessEmpty([...before, ...(first?.preface ?? [])]), moves };
}

export class Tree {
  readonly root: TreeNode;
  private readonly heading: Omit<GameRecord, "line">;

  constructor({ line, ...heading }: GameRecord) {
    this.heading = heading;
    this.root = { glyphs: [], preface: [], comments: line.comments ?? [], children: [] };
    graft(this.root, { moves: line.moves });
  }

  get record(): GameRecord {
    return { ...this.heading, line: lineOf(this.root.children[0], this.root.comments) };
  }

  /** As far as the path leads. */
  nodeAt(path: number[]): TreeNode {
    let node = this.root;
    for (const place of path) {
      const child = node.children[place];
      if (!child) break;
      node = child;
    }
    return node;
  }

  /** Gives the node after the move, which may be there already. */
  add(node: TreeNode, move: string): TreeNode {
    const parent = this.isEndOfDecidedGame(node) ? this.twinOf(node) : node;
    return (
      parent.children.find((child) => child.move?.move === move) ?? this.addChild(parent, move)
    );
  }

  /** Puts the variation that holds the node in the place of the line that it leaves. */
  promote(node: TreeNode): void {
    const first = wayTo(node).findLast((each) => placeOf(each) > 0);
    const siblings = first?.parent?.children;
    if (!first || !siblings) return;
    siblings.unshift(...siblings.splice(placeOf(first), 1));
    if (this.isOnMainLine(first)) this.heading.result = "*";
  }

  /** With all that follows it. */
  remove(node: TreeNode): void {
    if (this.isOnMainLine(node)) this.heading.result = "*";
    node.parent?.children.splice(placeOf(node), 1);
  }

  private isOnMainLine(node: TreeNode): boolean {
    return pathTo(node).every((place) => place === 0);
  }

  private isEndOfDecidedGame(node: TreeNode): boolean {
    return this.heading.result !== "*" && node.children.length === 0 && this.isOnMainLine(node);
  }

  /** A decided game keeps its moves, so what follows it is a variation that repeats the last one. */
  private twinOf(node: TreeNode): TreeNode {
    const { parent, move } = node;
    if (!parent || !move) return node;
    const twin = parent.children.find((each) => each !== node && each.move?.move === move.move);
    return twin ?? this.addChild(parent, move.move);
  }

  private addChild(parent: TreeNode, move: string): TreeNode {
    const child = { parent, move: { move }, glyphs: [], preface: [], comments: [], children: [] };
    parent.children.push(child);
    return child;
  }
}
