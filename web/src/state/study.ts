import * as say from "#catalogue";
import { referee } from "../engine/engine";
import type { BoardView, Game, Move } from "../engine/questions";
import type { SavedRecord, SavedStudy } from "../storage/formats";
import { glanceSlot, openSlot } from "../storage/slots";
import { reasonOf, t } from "../text/language";
import { Adviser } from "./adviser";
import { type Listed, listedGames, read } from "./collection";
import { pgnRecordOf, recordOf, savedRecordOf, withText } from "./comments";
import { Explorer } from "./explorer";
import { type Loading, Model } from "./model";
import { originOf } from "./origin";
import { Prober } from "./prober";
import { ANALYSIS, isBlankRecord, recentAnalyses } from "./recent";
import {
  lineFrom,
  movesOf,
  type NoteField,
  NULL_MOVE,
  pathTo,
  placeOf,
  Tree,
  type TreeNode,
  wayTo,
} from "./tree";

/** The glyphs from 1 up to this say how good a move is, so a move has only one of them. */
const LAST_MOVE_GLYPH = 6;
/** Stands for the id of a game that is only being looked at, and so is not among the recent ones. */
const GLANCE = "-";

export function studyOf(record: SavedRecord, ply = 0): SavedStudy {
  return {
    record: new Tree(record).record,
    origin: originOf(record, record.moves),
    path: Array(ply).fill(0),
    flipped: false,
    edited: false,
  };
}

/** Has the engine check the moves, and spell them in the player's language. */
export async function spelt(saved: SavedRecord): Promise<Tree> {
  const record = pgnRecordOf(saved);
  const { game, line } = await referee.ask("complete", saved.game, { record });
  return new Tree({ ...saved, game }, line);
}

/** Puts a game on the analysis board. It is stored once it is changed. */
export function glanceAt(study: SavedStudy): void {
  openSlot(ANALYSIS).write(GLANCE);
  glanceSlot.write(study);
}

const isGlancing = () => openSlot(ANALYSIS).read() === GLANCE;

const usualStart = () =>
  studyOf(recordOf({ name: "antichess", switches: {}, start: "", moves: [] }));

/** A place in a tree, as the engine sees it. */
interface Scene {
  tree: Tree;
  node: TreeNode;
  view: BoardView;
}

async function sceneAt(tree: Tree, path: number[], game: Game): Promise<Scene> {
  const node = tree.nodeAt(path);
  const view = await referee.ask("view", { ...game, moves: movesOf(wayTo(node)) }, {});
  if (view.kind !== "board") throw new Error(t(say.kNoGameFound));
  return { tree, node, view };
}

const sceneOf = async ({ record, path }: SavedStudy) =>
  sceneAt(await spelt(record), path, record.game);

/** The analysis board: a tree of variations, and a place in it. */
export class Study extends Model {
  saved = usualStart();
  tree = new Tree(this.saved.record);
  node = this.tree.root;
  view?: BoardView;
  /** The games of the text that this tab loaded last, if it had several. */
  games: Listed[] = [];
  loading?: Loading;
  /** How many records are on their way to the board. What is typed now would go to the wrong one. */
  arriving = 0;
  /** Counts the records that have been loaded or picked without a warning. */
  arrivals = 0;
  readonly adviser = new Adviser(() => this.changed(), this.refuse);
  readonly prober = new Prober(() => this.changed(), this.refuse);
  readonly explorer = new Explorer(() => this.changed(), this.refuse);
  private readonly recent = recentAnalyses();
  private picked = 0;
  private loads = 0;
  private beforeEdits: SavedStudy[] = [];
  /** The field that is being typed in, so that undo takes all of that typing back. */
  private typing?: string;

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

  /** The place in `games` of the one that is open, or -1. */
  get gameIndex(): number {
    const isOpen = (game?: Listed) => game?.origin === this.saved.origin;
    return isOpen(this.games[this.picked]) ? this.picked : this.games.findIndex(isOpen);
  }

  /** The id of the newest annotated copy of each game, by its origin. */
  get copies(): Map<string, string> {
    const edited = this.recent.all().filter(({ value }) => value.edited);
    return new Map(edited.reverse().map(({ id, value }) => [value.origin, id]));
  }

  /** The id of an annotated copy of the plain game that is open. */
  get offeredCopy(): string | undefined {
    const { edited, origin, record } = this.saved;
    return edited || isBlankRecord(record) ? undefined : this.copies.get(origin);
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

  setResult(result: string): void {
    void this.act(() =>
      this.edit((node, tree) => {
        tree.result = result;
        return node;
      }),
    );
  }

  /** It needs no engine, so it waits for nothing and is stored at once. */
  comment(field: NoteField, text: string): void {
    if (this.typing !== field) this.beforeEdits.push(this.saved);
    this.typing = field;
    this.node[field] = withText(this.node[field], text);
    this.store({ ...this.saved, record: this.tree.record, edited: true });
  }

  undo(): void {
    void this.act(async () => {
      const before = this.beforeEdits.pop();
      if (!before) throw new Error(t(say.kNothingToUndoHere));
      this.present(await sceneOf(before), { ...before, flipped: this.saved.flipped });
    });
  }

  /** `rules` are for a text that names none. A single record is kept among the recent ones. */
  load(text: string, rules: Game): void {
    const load = ++this.loads;
    this.report({ text: t(say.kReading), tone: "plain", warnings: [] });
    read(text, rules).then(({ record, games, warnings }) => {
      if (load !== this.loads) return;
      this.bring(async () => {
        await this.begin(studyOf(savedRecordOf(record)), games.length > 0);
        if (games.length > 0) this.list(games);
        return warnings;
      });
    }, this.refuseLoading);
  }

  /** Opens a proof or a checkpoint in the explorer, and puts its root on the board. */
  async browse(file: Uint8Array, name: string): Promise<void> {
    const load = ++this.loads;
    this.report({ text: t(say.kReading), tone: "plain", warnings: [] });
    const root = await this.explorer.browse(file, name, this.position);
    if (load !== this.loads) return;
    this.bring(async () => {
      await this.begin(studyOf(recordOf(root), root.moves.length), true);
      return [];
    });
  }

  /** One of `games`, with the notes that have been added to it unless `isPlain`. */
  chooseGame(index: number, isPlain = false): void {
    const game = this.games[index];
    if (!game) return;
    this.bring(async () => {
      const copy = isPlain ? undefined : this.recent.peek(this.copies.get(game.origin) ?? "");
      await this.begin(copy ?? studyOf(savedRecordOf(game.record)), !copy);
      this.picked = index;
      return game.warnings;
    });
  }

  openCopy(id: string): void {
    this.bring(async () => {
      const copy = this.recent.peek(id);
      if (copy) await this.begin(copy);
      return [];
    });
  }

  startAfresh(rules: Game): void {
    this.bring(async () => {
      await this.begin(studyOf((await spelt(recordOf(rules))).record));
      return undefined;
    });
  }

  readonly refuseLoading = (problem: unknown): void =>
    this.report({ text: t(say.kNotLoaded, reasonOf(problem)), tone: "refusal", warnings: [] });

  protected override async open(): Promise<void> {
    try {
      const glanced = isGlancing() ? glanceSlot.read() : undefined;
      const stored = glanced ?? (this.recent.openId ? this.recent.open() : this.saved);
      if (!stored) throw new Error("damaged");
      this.present(await sceneOf(stored), stored);
    } catch {
      await this.begin(usualStart());
      this.tell(t(say.kStoredGameIsDamaged), "refusal");
    }
    listedGames().then((games) => {
      if (this.games.length === 0 && games.length > 0) this.list(games);
    }, this.refuseLoading);
  }

  protected stopThinking(): void {
    this.adviser.rest();
    this.prober.rest();
    this.explorer.rest();
  }

  /** The rest of the line, up to a null move, which the board can't show. */
  private ahead(): TreeNode[] {
    const rest = lineFrom(this.node).slice(1);
    const end = rest.findIndex(({ move }) => move?.move === NULL_MOVE);
    return end < 0 ? rest : rest.slice(0, end);
  }

  private list(games: Listed[]): void {
    Object.assign(this, { games, picked: 0 });
    this.explorer.count(games);
    this.changed();
  }

  private report(loading: Study["loading"]): void {
    this.loading = loading;
    this.changed();
  }

  /** `fetch` puts another record on the board, and gives its warnings if it was read from a text. */
  private bring(fetch: () => Promise<string[] | undefined>): void {
    this.arriving++;
    this.changed();
    void this.act(async () => {
      const warnings = await fetch().finally(() => this.arriving--);
      if (!warnings?.length) this.arrivals++;
      this.report(warnings && { text: t(say.kLoaded), tone: "plain", warnings });
    }, this.refuseLoading);
  }

  /** The analysis that was open stays among the recent ones. */
  private async begin(wanted: SavedStudy, isGlance = false): Promise<void> {
    const scene = await sceneOf(wanted);
    if (this.closed) return;
    this.beforeEdits = [];
    if (isGlance) glanceAt(wanted);
    this.present(scene, isGlance ? wanted : this.recent.begin(wanted));
  }

  /** `change` works on a copy, and may give another node to show. */
  private async edit(change: (node: TreeNode, tree: Tree) => TreeNode | undefined): Promise<void> {
    const before = this.saved;
    const tree = new Tree(before.record);
    const node = tree.nodeAt(before.path);
    const path = pathTo(change(node, tree) ?? node);
    const { record } = tree;
    if (JSON.stringify(record) === JSON.stringify(before.record)) return this.visit(path);
    const after = { ...before, record, path, edited: true };
    const scene = await sceneOf(after);
    // A comment has been typed while the engine was being asked.
    if (this.saved !== before) return this.edit(change);
    this.beforeEdits.push(before);
    this.present(scene, after);
  }

  private async visit(path: number[]): Promise<void> {
    const scene = await sceneAt(this.tree, path, this.saved.record.game);
    this.present(scene, this.saved);
  }

  private present(scene: Scene, saved: SavedStudy): void {
    if (this.closed) return;
    const position = { ...saved.record.game, moves: movesOf(wayTo(scene.node)) };
    const isNewPosition = !this.view || JSON.stringify(position) !== JSON.stringify(this.position);
    if (scene.node !== this.node) this.typing = undefined;
    Object.assign(this, { ...scene, notice: undefined });
    this.store({ ...saved, path: pathTo(scene.node) });
    if (!isNewPosition) return;
    this.explorer.consider(position);
    this.prober.consider(position, Object.keys(scene.view.men).length);
    this.adviser.consider(scene.view.ending ? undefined : position);
  }

  private store(saved: SavedStudy): void {
    this.saved = saved;
    if (isGlancing() && !saved.edited) glanceSlot.write(saved);
    else this.recent.save(saved);
    this.changed();
  }
}
