import * as say from "#catalogue";
import { referee } from "../engine/engine";
import type { BoardView, Game, GameRecord, Move, Summary } from "../engine/questions";
import { reasonOf, t } from "../text/language";
import { Adviser } from "./adviser";
import { Model, type Notice } from "./model";
import { recentAnalyses } from "./recent";
import { collectionSlot, type SavedStudy } from "./storage";
import {
  lineFrom,
  movesOf,
  NULL_MOVE,
  pathTo,
  placeOf,
  recordOf,
  setComment,
  Tree,
  type TreeNode,
  wayTo,
} from "./tree";

/** The glyphs from 1 up to this say how good a move is, so a move has only one of them. */
const LAST_MOVE_GLYPH = 6;

export function studyOf(record: GameRecord, ply = 0): SavedStudy {
  return {
    record: new Tree(record).record,
    path: Array(ply).fill(0),
    flipped: false,
    edited: false,
  };
}

const usualStart = () =>
  studyOf(recordOf({ name: "antichess", switches: {}, start: "", moves: [] }));

/** The analysis board: a tree of variations, and a place in it. */
export class Study extends Model {
  saved = usualStart();
  tree = new Tree(this.saved.record);
  node = this.tree.root;
  view?: BoardView;
  /** The games of the text that this tab loaded last, if it had several. */
  games: Summary[] = [];
  loading?: Notice & { warnings: string[] };
  readonly adviser = new Adviser(() => this.changed(), this.refuse);
  private readonly recent = recentAnalyses();
  private idsOfGames: Record<string, string> = {};
  private beforeEdits: SavedStudy[] = [];
  /** Where the last edit was a comment, so that undo takes all of its typing back. */
  private commented?: string;

  /** Up to the position shown. */
  get position(): Game {
    return { ...this.saved.record.game, moves: movesOf(wayTo(this.node)) };
  }

  /** The whole line that the board is on. */
  get line(): Game {
    const { position } = this;
    return { ...position, moves: [...position.moves, ...movesOf(this.ahead())] };
  }

  get isInVariation(): boolean {
    return this.saved.path.some((place) => place > 0);
  }

  /** The place in `games` of the one that is open. */
  get gameIndex(): number | undefined {
    const id = this.recent.openId;
    const found = Object.entries(this.idsOfGames).find(([, each]) => each === id);
    return found && Number(found[0]);
  }

  step(plies: number): void {
    void this.act(() => {
      const way = [this.tree.root, ...wayTo(this.node)];
      const line = [...way, ...this.ahead()];
      const node = line[Math.max(0, Math.min(way.length - 1 + plies, line.length - 1))];
      return node && node !== this.node ? this.visit(pathTo(node)) : undefined;
    });
  }

  goTo(node: TreeNode): void {
    const path = pathTo(node);
    void this.act(() => this.visit(path));
  }

  backToGame(): void {
    const parting = wayTo(this.node).find((node) => placeOf(node) > 0)?.parent;
    if (parting) this.goTo(parting);
  }

  flip(): void {
    void this.act(() => this.store({ ...this.saved, flipped: !this.saved.flipped }));
  }

  move(text: string): Promise<void> {
    return this.act(async () => {
      const move = await referee.ask("try", this.position, { move: text });
      await this.edit((node, tree) => tree.add(node, move));
    });
  }

  /** Adds a line that starts at the position shown, and goes `plies` into it. */
  follow(line: Move[], plies: number): void {
    const { path } = this.saved;
    void this.act(() =>
      this.edit((_, tree) => {
        let last = tree.nodeAt(path);
        const nodes = line.map(({ move }) => {
          last = tree.add(last, move);
          return last;
        });
        return nodes[plies - 1];
      }),
    );
  }

  promote(): void {
    void this.act(() => this.edit((node, tree) => void tree.promote(node)));
  }

  deleteFromHere(): void {
    void this.act(() =>
      this.edit((node, tree) => {
        tree.remove(node);
        return node.parent;
      }),
    );
  }

  toggleGlyph(glyph: number): void {
    void this.act(() =>
      this.edit((node) => {
        const others = node.glyphs.filter((each) => each < 1 || each > LAST_MOVE_GLYPH);
        node.glyphs = node.glyphs.includes(glyph) ? others : [glyph, ...others];
        return node;
      }),
    );
  }

  comment(text: string): void {
    void this.act(async () => {
      const place = this.saved.path.join();
      const before = this.commented === place ? [...this.beforeEdits] : undefined;
      await this.edit((node) => void setComment(node, text));
      this.beforeEdits = before ?? this.beforeEdits;
      this.commented = place;
    });
  }

  undo(): void {
    void this.act(async () => {
      const before = this.beforeEdits.pop();
      if (!before) throw new Error(t(say.kNothingToUndoHere));
      this.commented = undefined;
      await this.adopt({ ...before, flipped: this.saved.flipped });
    });
  }

  /** `rules` are for a text that names none. */
  load(text: string, rules: Game): void {
    void this.act(async () => {
      this.report({ text: t(say.kReading), tone: "plain", warnings: [] });
      const { record, games, warnings } = await referee.ask("read", rules, { text, index: 0 });
      await this.begin(studyOf(record));
      if (games.length > 1) {
        this.games = games;
        this.idsOfGames = { 0: this.recent.openId ?? "" };
        collectionSlot.write({ text, rules, ids: this.idsOfGames });
      }
      this.report({ text: t(say.kLoaded), tone: "plain", warnings });
    }, this.refuseLoading);
  }

  /** One of `games`, with what has been added to it. */
  chooseGame(index: number): void {
    void this.act(async () => {
      const collection = collectionSlot.read();
      if (!collection) return;
      const { record, warnings } = await referee.ask("read", collection.rules, {
        text: collection.text,
        index,
      });
      const id = this.idsOfGames[index];
      await this.begin((id && this.recent.peek(id)) || studyOf(record));
      this.idsOfGames = { ...this.idsOfGames, [index]: this.recent.openId ?? "" };
      collectionSlot.write({ ...collection, ids: this.idsOfGames });
      this.report({ text: t(say.kLoaded), tone: "plain", warnings });
    }, this.refuseLoading);
  }

  startAfresh(rules: Game): void {
    void this.act(async () => {
      await this.begin(studyOf(recordOf(rules)));
      this.report(undefined);
    }, this.refuseLoading);
  }

  readonly refuseLoading = (problem: unknown): void =>
    this.report({ text: t(say.kNotLoaded, reasonOf(problem)), tone: "refusal", warnings: [] });

  protected async open(): Promise<void> {
    try {
      const stored = this.recent.openId ? this.recent.open() : this.saved;
      if (!stored) throw new Error("damaged");
      await this.adopt(stored);
    } catch {
      await this.begin(usualStart());
      this.tell(t(say.kStoredGameIsDamaged), "refusal");
    }
    const collection = collectionSlot.read();
    if (!collection) return;
    this.idsOfGames = collection.ids;
    this.games = (
      await referee.ask("read", collection.rules, { text: collection.text, index: 0 })
    ).games;
    this.changed();
  }

  protected stopThinking(): void {
    this.adviser.rest();
  }

  /** The rest of the line, up to a null move, which the board can't show. */
  private ahead(): TreeNode[] {
    const rest = lineFrom(this.node).slice(1);
    const end = rest.findIndex(({ move }) => move?.move === NULL_MOVE);
    return end < 0 ? rest : rest.slice(0, end);
  }

  private report(loading: Study["loading"]): void {
    this.loading = loading;
    this.changed();
  }

  /** The analysis that was open stays among the recent ones. */
  private async begin(wanted: SavedStudy): Promise<void> {
    const record = await this.completed(wanted.record);
    this.beforeEdits = [];
    await this.adopt(this.recent.begin({ ...wanted, record: new Tree(record).record }));
  }

  /** `change` works on a copy, and may give another node to show. */
  private async edit(change: (node: TreeNode, tree: Tree) => TreeNode | undefined): Promise<void> {
    const before = this.saved;
    const tree = new Tree(structuredClone(before.record));
    const node = tree.nodeAt(before.path);
    const path = pathTo(change(node, tree) ?? node);
    const { record } = tree;
    if (JSON.stringify(record) === JSON.stringify(before.record)) return this.visit(path);
    await this.adopt({ ...before, record, path, edited: true });
    this.beforeEdits.push(before);
    this.commented = undefined;
  }

  private completed(record: GameRecord): Promise<GameRecord> {
    return referee.ask("complete", record.game, { record });
  }

  private async adopt(wanted: SavedStudy): Promise<void> {
    const tree = new Tree(await this.completed(wanted.record));
    await this.visit(wanted.path, tree, { ...wanted, record: tree.record });
  }

  private async visit(path: number[], tree = this.tree, saved = this.saved): Promise<void> {
    const node = tree.nodeAt(path);
    const position = { ...saved.record.game, moves: movesOf(wayTo(node)) };
    const view = await referee.ask("view", position, {});
    if (view.kind !== "board") throw new Error(t(say.kNoGameFound));
    if (this.closed) return;
    const isNewPosition = !this.view || JSON.stringify(position) !== JSON.stringify(this.position);
    Object.assign(this, { tree, node, view, notice: undefined });
    this.store({ ...saved, path: pathTo(node) });
    if (isNewPosition) this.adviser.consider(view.ending ? undefined : position);
  }

  private store(saved: SavedStudy): void {
    this.saved = saved;
    this.recent.save(saved);
    this.changed();
  }
}
