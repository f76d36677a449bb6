import * as say from "#catalogue";
import { referee } from "../engine/engine";
import type { BoardView, Game, Move, Note } from "../engine/questions";
import { reasonOf, t } from "../text/language";
import { Adviser } from "./adviser";
import { Model, type Notice } from "./model";
import { type SavedStudy, studySlot } from "./storage";

/** What a PGN says beside its moves. */
const NO_RECORD = { title: "", notes: [] as Note[] };

export function studyOf(game: Game, ply = game.moves.length): SavedStudy {
  return { game, source: "", ply, flipped: false };
}

export function sharedPlies(first: string[], second: string[]): number {
  const parting = first.findIndex((move, ply) => move !== second[ply]);
  return parting < 0 ? first.length : parting;
}

async function boardView(game: Game, ply: number): Promise<BoardView> {
  const view = await referee.ask("view", game, { ply });
  if (view.kind !== "board") throw new Error(t(say.kNoGameFound));
  return view;
}

/** The analysis board: a game, one side line off it, and a place in either. */
export class Study extends Model {
  saved = studyOf({ name: "antichess", switches: {}, start: "", moves: [] });
  view?: BoardView;
  mainLine: Move[] = [];
  record = NO_RECORD;
  /** The games of the text that was loaded last. */
  collection?: { text: string; rules: Game; titles: string[]; index: number };
  loading?: Notice & { warnings: string[] };
  readonly adviser = new Adviser(() => this.changed(), this.refuse);

  /** The line that the board is on. */
  get line(): Game {
    return { ...this.saved.game, moves: this.saved.sideLine ?? this.saved.game.moves };
  }

  /** That line up to the position shown. */
  get position(): Game {
    return { ...this.line, moves: this.line.moves.slice(0, this.saved.ply) };
  }

  step(plies: number): void {
    void this.act(() => {
      const ply = Math.max(0, Math.min(this.saved.ply + plies, this.line.moves.length));
      return ply === this.saved.ply ? undefined : this.adopt({ ...this.saved, ply });
    });
  }

  goTo(ply: number, sideLine?: string[]): void {
    void this.act(() => this.adopt({ ...this.saved, ply, sideLine }));
  }

  flip(): void {
    void this.act(() => this.store({ ...this.saved, flipped: !this.saved.flipped }));
  }

  move(text: string): Promise<void> {
    return this.act(async () => {
      const move = await referee.ask("try", this.position, { move: text });
      const { ply } = this.saved;
      const known = this.line.moves;
      await this.enter(known[ply] === move ? known : [...this.position.moves, move], ply + 1);
    });
  }

  /** Takes a line that starts at the position shown, and goes `plies` into it. */
  follow(line: Move[], plies: number): void {
    const moves = [...this.position.moves, ...line.map(({ move }) => move)];
    const ply = this.saved.ply + plies;
    void this.act(() => this.enter(moves, ply));
  }

  /** `rules` are for a text that names none. */
  load(text: string, rules: Game, index = 0): void {
    void this.act(async () => {
      this.loading = { text: t(say.kReading), tone: "plain", warnings: [] };
      this.changed();
      const { game, pgn, notes, titles, warnings } = await referee.ask("read", rules, {
        text,
        index,
      });
      await this.adopt({ ...studyOf(game, 0), source: pgn }, { title: titles[index] ?? "", notes });
      this.collection = { text, rules, titles, index };
      this.loading = { text: t(say.kLoaded), tone: "plain", warnings };
      this.changed();
    }, this.refuseLoading);
  }

  startAfresh(rules: Game): void {
    void this.act(async () => {
      await this.adopt(studyOf(rules), NO_RECORD);
      this.collection = undefined;
      this.loading = undefined;
      this.changed();
    }, this.refuseLoading);
  }

  readonly refuseLoading = (problem: unknown): void => {
    this.loading = { text: t(say.kNotLoaded, reasonOf(problem)), tone: "refusal", warnings: [] };
    this.changed();
  };

  protected async open(): Promise<void> {
    if (studySlot.isEmpty()) return this.adopt(this.saved);
    try {
      const stored = studySlot.read();
      if (!stored) throw new Error("damaged");
      if (!stored.source) return await this.adopt(stored);
      const rules = { ...stored.game, start: "", moves: [] };
      const { titles, notes } = await referee.ask("read", rules, { text: stored.source, index: 0 });
      await this.adopt(stored, { title: titles[0] ?? "", notes });
    } catch {
      await this.adopt(this.saved);
      this.tell(t(say.kStoredGameIsDamaged), "refusal");
    }
  }

  protected stopThinking(): void {
    this.adviser.rest();
  }

  /** A record keeps its moves; a game without one grows. Any other line is a side line. */
  private enter(moves: string[], ply: number): Promise<void> {
    const { game, source } = this.saved;
    const shared = sharedPlies(moves, game.moves);
    const grows = shared === game.moves.length && !source;
    return this.adopt({
      ...this.saved,
      game: grows ? { ...game, moves } : game,
      sideLine: grows || shared === moves.length ? undefined : moves,
      ply,
    });
  }

  private async adopt(wanted: SavedStudy, record = this.record): Promise<void> {
    const { game, sideLine } = wanted;
    const main = await boardView(game, wanted.ply);
    const view = sideLine ? await boardView({ ...game, moves: sideLine }, wanted.ply) : main;
    if (this.closed) return;
    this.view = view;
    this.mainLine = main.log;
    this.record = record;
    this.notice = undefined;
    this.store({ ...wanted, game: main.game, ply: Math.min(wanted.ply, view.log.length) });
    this.adviser.consider(view.ending ? undefined : this.position);
  }

  private store(saved: SavedStudy): void {
    this.saved = saved;
    studySlot.write(saved);
    this.changed();
  }
}
