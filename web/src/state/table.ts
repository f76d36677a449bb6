import * as say from "#catalogue";
import { referee, thinker } from "../engine/engine";
import type { Game, Move, View } from "../engine/questions";
import { t } from "../text/language";
import { kindName } from "../text/men";
import { gameWith, type Lesson, lessonOf, reshuffled } from "./lessons";
import { Model } from "./model";
import { playSlot, type SavedPlay } from "./storage";

/** The engine's skill at the page's five levels. In Nim it is how often in 20 it plays its best. */
const BOARD_SKILLS = [0, 3, 7, 12, 20];
const NIM_SKILLS = [0, 8, 13, 17, 20];
const FULL_STRENGTH = 20;
const THINKING_MILLISECONDS = 1000;

export function firstPlay(lesson: Lesson): SavedPlay {
  const game = gameWith(lesson);
  return { game, opponent: "computer", seat: 0, level: 1, beaten: 0, finished: false };
}

export function replacing(saved: SavedPlay, game: Game): SavedPlay {
  return { ...saved, game, earlier: saved.game.moves.length > 0 ? saved.game : saved.earlier };
}

/** Lets a child follow the computer's move. */
function pause(milliseconds: number): Promise<void> {
  const isHurried = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return new Promise((resolve) => setTimeout(resolve, isHurried ? 0 : milliseconds));
}

/** One game being played. The engine is asked about every change before it is made. */
export class Table extends Model {
  saved: SavedPlay;
  view?: View;
  /** A hint, or the counters that the computer is about to take. */
  pointed?: Move;
  private changes = 0;

  constructor(readonly lesson: Lesson) {
    super();
    this.saved = firstPlay(lesson);
  }

  isPerson(seat: number): boolean {
    return this.saved.opponent === "friend" || seat === this.saved.seat;
  }

  get isComputersTurn(): boolean {
    return this.view !== undefined && !this.view.ending && !this.isPerson(this.view.turn);
  }

  /** A learner reads "knight g1–f3" more easily than Nf3. For the last move, or the next. */
  inWords({ move, text }: Move): string {
    if (this.view?.kind !== "board") return text;
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
    const man = move.length > 4 ? "p" : this.view.men[this.view.last === move ? to : from];
    return `${kindName(man ?? "p", this.lesson.name)} ${from}–${to}`;
  }

  move(text: string): Promise<void> {
    return this.act(async () => this.play(await this.allowed(text)));
  }

  /** Says why a move would be refused, without making it. */
  check(text: string): void {
    void this.act(async () => void (await this.allowed(text)));
  }

  dismissRefusal(): void {
    if (this.notice?.tone !== "refusal") return;
    this.notice = undefined;
    this.changed();
  }

  hint(): void {
    void this.act(() => {
      if (this.isComputersTurn) throw new Error(t(say.kWaitForComputer));
      this.stopThinking();
      this.tell(t(say.kThinking));
      this.choose(FULL_STRENGTH).then((move) => {
        this.pointed = move;
        this.tell(t(say.kHint, this.inWords(move)));
      }, this.refuse);
    });
  }

  /** Goes back to before the last move that a person made, or else to the game before this one. */
  undo(): void {
    void this.act(async () => {
      const { game, earlier } = this.saved;
      const last = this.view?.log.findLastIndex((move) => this.isPerson(move.seat)) ?? -1;
      if (last >= 0) {
        await this.adopt({ ...this.saved, game: { ...game, moves: game.moves.slice(0, last) } });
      } else if (earlier) {
        await this.adopt({ ...this.saved, game: earlier, earlier: undefined });
      } else {
        throw new Error(`${t(say.kNothingToUndo)}.`);
      }
      this.tell(t(last >= 0 ? say.kUndone : say.kEarlierGameIsBack));
    });
  }

  restart(): void {
    void this.act(() => {
      const { game } = this.saved;
      const start = this.lesson.isNim ? game.start : "";
      return this.adopt(replacing(this.saved, reshuffled({ ...game, start, moves: [] })));
    });
  }

  /** Fails with the reason if the engine refuses the rules. */
  start(game: Game): Promise<void> {
    return new Promise((resolve, reject) => {
      void this.act(() => this.adopt(replacing(this.saved, game)).then(resolve), reject);
    });
  }

  arrange(players: Partial<Pick<SavedPlay, "opponent" | "seat" | "level">>): void {
    void this.act(() => this.adopt({ ...this.saved, ...players }));
  }

  protected async open(): Promise<void> {
    const slot = playSlot(this.lesson.name);
    if (slot.isEmpty()) return this.adopt(this.saved);
    try {
      const stored = slot.read();
      if (!stored || lessonOf(stored.game) !== this.lesson) throw new Error("damaged");
      await this.adopt(stored);
    } catch {
      await this.adopt(this.saved);
      this.tell(t(say.kStoredGameIsDamaged), "refusal");
    }
  }

  protected stopThinking(): void {
    this.changes++;
    thinker.interrupt();
  }

  private allowed(move: string): Promise<string> {
    if (this.isComputersTurn) throw new Error(t(say.kWaitForComputer));
    return referee.ask("try", this.saved.game, { move });
  }

  private async play(move: string): Promise<void> {
    const { game } = this.saved;
    await this.adopt({ ...this.saved, game: { ...game, moves: [...game.moves, move] } });
    const { opponent, seat, level, beaten } = this.saved;
    if (opponent === "computer" && this.view?.ending?.winner === seat && level > beaten) {
      this.store({ ...this.saved, beaten: level });
    }
  }

  private async adopt(wanted: SavedPlay): Promise<void> {
    const view = await referee.ask("view", wanted.game, {});
    if (this.closed) return;
    this.stopThinking();
    this.view = view;
    this.notice = undefined;
    this.pointed = undefined;
    const seat = wanted.seat < view.seats ? wanted.seat : 0;
    this.store({ ...wanted, seat, finished: view.ending !== null });
    if (this.isComputersTurn) this.playForComputer().catch(this.refuse);
  }

  private store(saved: SavedPlay): void {
    this.saved = saved;
    playSlot(this.lesson.name).write(saved);
    this.changed();
  }

  private choose(level: number): Promise<Move> {
    return thinker.ask("choose", this.saved.game, { level, milliseconds: THINKING_MILLISECONDS });
  }

  private async playForComputer(): Promise<void> {
    const changes = this.changes;
    const skill = (this.lesson.isNim ? NIM_SKILLS : BOARD_SKILLS)[this.saved.level - 1];
    const [move] = await Promise.all([this.choose(skill ?? FULL_STRENGTH), pause(600)]);
    if (this.lesson.isNim && changes === this.changes) {
      this.pointed = move;
      this.changed();
      await pause(800);
    }
    await this.act(() => (changes === this.changes ? this.play(move.move) : undefined));
  }
}
