import * as say from "#catalogue";
import { referee, thinker } from "../engine/engine";
import type { Game, Move, View } from "../engine/questions";
import { t } from "../text/language";
import { Model } from "./model";
import type { Topic } from "./topics";

export const FULL_STRENGTH = 20;
const THINKING_MILLISECONDS = 1000;

/** Lets a child follow the computer's move. */
export function pause(milliseconds: number): Promise<void> {
  const isHurried = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return new Promise((resolve) => setTimeout(resolve, isHurried ? 0 : milliseconds));
}

/** A game or an exercise on the screen. The engine is asked about every move before it is made. */
export abstract class Contest extends Model {
  view?: View;
  /** A hint, or the counters that the computer is about to take. */
  pointed?: Move;
  /** Counts the changes, so that what was thought out for an earlier position is dropped. */
  protected changes = 0;

  constructor(readonly topic: Topic) {
    super();
  }

  /** False while the position is only being shown. */
  get wantsMoves(): boolean {
    return true;
  }

  abstract get game(): Game;
  abstract get isComputersTurn(): boolean;
  protected abstract play(move: string): Promise<void>;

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
      this.checkTurn();
      this.stopThinking();
      this.tell(t(say.kThinking));
      this.choose(FULL_STRENGTH).then((move) => {
        this.pointed = move;
        this.tell(t(say.kHintIs, move.words));
      }, this.refuse);
    });
  }

  protected stopThinking(): void {
    this.changes++;
    thinker.interrupt();
  }

  protected checkTurn(): void {
    if (this.isComputersTurn) throw new Error(t(say.kWaitForComputer));
  }

  protected setView(view: View): void {
    this.stopThinking();
    this.view = view;
    this.notice = undefined;
    this.pointed = undefined;
  }

  protected choose(level: number): Promise<Move> {
    return thinker.ask("choose", this.game, { level, milliseconds: THINKING_MILLISECONDS });
  }

  /** Shows the computer's move coming, and then has it made, unless something else has happened. */
  protected async announce(
    coming: Promise<Move>,
    make: (move: string) => Promise<void>,
  ): Promise<void> {
    const changes = this.changes;
    const [move] = await Promise.all([coming, pause(600)]);
    if (this.topic.isNim && changes === this.changes) {
      this.pointed = move;
      this.changed();
      await pause(800);
    }
    await this.act(() => (changes === this.changes ? make(move.move) : undefined));
  }

  private allowed(move: string): Promise<string> {
    this.checkTurn();
    return referee.ask("try", this.game, { move });
  }
}
