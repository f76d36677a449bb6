// A record as a tree of variations that can be walked and edited.
import type { Annotated, Line, Move } from "../engine/questions";
import type { Comment, SavedMove, SavedRecord } from "../storage/formats";
import { joined, unlessEmpty } from "./comments";

export const NULL_MOVE = "--";

/** A position, with the move that leads to it. Its first child goes on with the same line. */
export interface TreeNode {
  parent?: TreeNode;
  move?: Partial<Move> & { move: string };
  glyphs: number[];
  /** What stands before the first move of a variation. It stays with that move. */
  preface?: Comment;
  comment?: Comment;
  /** What stands behind a variation. It is outside it, so it stays when the variation goes. */
  afterword?: Comment;
  children: TreeNode[];
}

export type NoteField = "preface" | "comment" | "afterword";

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

/** Those that are played instead of this move, if it is the one that goes on with its line. */
export const rivalsOf = (node: TreeNode) =>
  placeOf(node) === 0 ? (node.parent?.children.slice(1) ?? []) : [];

function graft(parent: TreeNode, moves: SavedMove[], spelt?: Annotated[]): void {
  let last = parent;
  for (const [ply, { move, glyphs = [], variations = [], ...notes }] of moves.entries()) {
    const spelling = spelt?.[ply];
    const node = { ...notes, parent: last, move: spelling ?? { move }, glyphs, children: [] };
    last.children.push(node);
    for (const [place, variation] of variations.entries())
      graft(last, variation, spelling?.variations?.[place]?.moves);
    last = node;
  }
}

const sizeOf = (moves: SavedMove[]): number =>
  moves.reduce((sum, { variations = [] }) => sum + 1 + sizeOf(variations.flat()), 0);

function savedLineFrom(first: TreeNode): SavedMove[] {
  return lineFrom(first).map((node) => ({
    move: node.move?.move ?? NULL_MOVE,
    glyphs: unlessEmpty(node.glyphs),
    preface: node.preface,
    comment: node.comment,
    afterword: node.afterword,
    variations: unlessEmpty(rivalsOf(node).map(savedLineFrom)),
  }));
}

/** Editing it leaves the record that it was made from as it is. */
export class Tree {
  readonly root: TreeNode;
  /** The moves that it was made with, in all variations. */
  readonly size: number;
  result: string;

  /** `spelt` has the same moves, as the engine spells them. */
  constructor(
    private readonly source: SavedRecord,
    spelt?: Line,
  ) {
    this.size = sizeOf(source.moves);
    this.result = source.result;
    this.root = { glyphs: [], comment: source.comment, children: [] };
    graft(this.root, source.moves, spelt?.moves);
  }

  get record(): SavedRecord {
    const { game, tags } = this.source;
    const { comment, children } = this.root;
    const moves = children[0] ? savedLineFrom(children[0]) : [];
    return { game, tags, result: this.result, comment, moves };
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

  /** The variation that holds the node changes places with the line that it leaves. */
  promote(node: TreeNode): void {
    const first = wayTo(node).findLast((each) => placeOf(each) > 0);
    const siblings = first?.parent?.children;
    if (!first || !siblings?.[0]) return;
    [first.afterword, siblings[0].afterword] = [siblings[0].afterword, first.afterword];
    siblings[placeOf(first)] = siblings[0];
    siblings[0] = first;
  }

  /** With all that follows it. */
  remove(node: TreeNode): void {
    const place = placeOf(node);
    const siblings = node.parent?.children ?? [];
    const before = siblings[place - 1];
    if (before) before.afterword = joined(before.afterword, node.afterword);
    siblings.splice(place, 1);
  }

  private isOnMainLine(node: TreeNode): boolean {
    return pathTo(node).every((place) => place === 0);
  }

  private isEndOfDecidedGame(node: TreeNode): boolean {
    return this.result !== "*" && node.children.length === 0 && this.isOnMainLine(node);
  }

  /** A decided game keeps its moves, so what follows it is a variation that repeats the last one. */
  private twinOf(node: TreeNode): TreeNode {
    const { parent, move } = node;
    if (!parent || !move) return node;
    const twin = parent.children.find((each) => each !== node && each.move?.move === move.move);
    return twin ?? this.addChild(parent, move.move);
  }

  private addChild(parent: TreeNode, move: string): TreeNode {
    const child = { parent, move: { move }, glyphs: [], children: [] };
    parent.children.push(child);
    return child;
  }
}
