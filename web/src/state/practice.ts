import * as say from "#catalogue";
import { referee, thinker } from "../engine/engine";
import type { Game, Judgement, Move } from "../engine/questions";
import { t } from "../text/language";
import { Contest } from "./contest";
import { COURSES, type Lesson } from "./course";
import { checksum, practiceSlot, setSlot, type Task, taskSlot } from "./storage";
import { gameWith } from "./topics";

export const LEVELS = [1, 2, 3, 4, 5];
/** Nim's small levels have so few positions that only one seed's run of them avoids repeats. */
const NIM_RUN = 30;

export const practiceScreen = (topic: string) => `practice-${topic}`;
export const newSeed = () => Math.floor(Math.random() * 1e6);
export const progressIn = (topic: string) => practiceSlot(topic).read() ?? { done: [], solved: {} };
const idOf = ({ name, switches, start }: Game) => checksum(JSON.stringify([name, switches, start]));

/** Lessons and exercises. Any winning move is right; the engine defends, and refutes the others. */
export class Practice extends Contest {
  task: Task = this.lessonTask(0);
  phase: "making" | "asking" | "judging" | "refuting" | "solved" = "asking";
  readonly set = setSlot(this.topic.name).read() ?? [];
  /** The task's game, with a wrong move and its refutation while they are shown. */
  private shown = this.task.game;
  private readonly seed = newSeed();
  private readonly made = new Map<number, number>();

  get game(): Game {
    return this.shown;
  }

  get isComputersTurn(): boolean {
    return this.phase !== "asking";
  }

  override get wantsMoves(): boolean {
    return this.phase !== "refuting";
  }

  get lessons(): Lesson[] {
    return COURSES[this.topic.name] ?? [];
  }

  /** The learner's. */
  get seat(): number {
    return this.view?.log[0]?.seat ?? this.view?.turn ?? 0;
  }

  isDone(kind: "lesson" | "set", number: number): boolean {
    const game = kind === "set" ? this.set[number] : this.lessonTask(number).game;
    return !!game && progressIn(this.topic.name).done.includes(idOf(game));
  }

  take(kind: Task["kind"], number: number): void {
    void this.act(() => {
      if (kind === "level") return this.make(number);
      const game = this.set[number];
      return this.pose(
        kind === "set" && game ? { kind, number, game, isHelped: false } : this.lessonTask(number),
      );
    });
  }

  /** The lessons and a teacher's set lead on to the exercises. */
  next(): void {
    const { kind, number } = this.task;
    const count = (kind === "set" ? this.set : this.lessons).length;
    if (kind === "level") this.take(kind, number);
    else if (number + 1 < count) this.take(kind, number + 1);
    else this.take("level", 1);
  }

  /** From before the wrong move, or else from the start. */
  tryAgain(): void {
    void this.act(() => {
      const { game } = this.task;
      return this.pose({
        ...this.task,
        game: this.phase === "refuting" ? game : { ...game, moves: [] },
      });
    });
  }

  override hint(): void {
    if (this.phase === "asking") this.keep({ ...this.task, isHelped: true });
    super.hint();
  }

  protected open(): Promise<void> {
    const unsolved = this.lessons.findIndex((_, number) => !this.isDone("lesson", number));
    const first = this.lessonTask(Math.max(unsolved, 0));
    return this.pose(taskSlot(this.topic.name).read() ?? first).catch(() => this.pose(first));
  }

  protected override checkTurn(): void {
    if (this.phase !== "solved") super.checkTurn();
  }

  protected async play(move: string): Promise<void> {
    await this.advance(move, "judging");
    const changes = this.changes;
    thinker.ask("judge", this.game, {}).then(
      (judgement) =>
        this.act(() => (changes === this.changes ? this.answer(judgement) : undefined)),
      (problem) => this.act(() => this.pose(this.task).then(() => this.refuse(problem))),
    );
  }

  private lessonTask(number: number): Task {
    const game = { ...gameWith(this.topic), start: this.lessons[number]?.start ?? "" };
    return { kind: "lesson", number, game, isHelped: false };
  }

  private make(level: number): void {
    this.stopThinking();
    this.phase = "making";
    this.changed();
    const made = this.made.get(level) ?? 0;
    this.made.set(level, made + 1);
    const order = this.topic.isNim
      ? { seed: this.seed, count: 1 + (made % NIM_RUN) }
      : { seed: newSeed(), count: 1 };
    const changes = this.changes;
    thinker.ask("exercises", gameWith(this.topic), { level, ...order }).then(({ games }) => {
      const game = games.at(-1);
      if (game && changes === this.changes)
        void this.act(() => this.pose({ kind: "level", number: level, game, isHelped: false }));
    }, this.refuse);
  }

  private async answer({ keepsWin, replies }: Judgement): Promise<void> {
    if (keepsWin === null) {
      await this.pose(this.task);
      this.tell(t(say.kCannotTell));
    } else if (!keepsWin) {
      this.phase = "refuting";
      this.keep({ ...this.task, isHelped: true });
      this.refute(replies);
    } else if (replies[0]) {
      void this.announce(Promise.resolve(replies[0]), (move) => this.goOn([move]));
    } else {
      await this.goOn([]);
    }
  }

  private refute([first, ...rest]: Move[]): void {
    if (!first) return;
    void this.announce(Promise.resolve(first), async (move) => {
      await this.advance(move, "refuting");
      this.refute(rest);
    });
  }

  /** After a right move and the defence. */
  private async goOn(defence: string[]): Promise<void> {
    await this.pose({
      ...this.task,
      game: { ...this.game, moves: [...this.game.moves, ...defence] },
    });
    if (this.phase !== "solved") return;
    const { kind, number, game, isHelped } = this.task;
    // Read afresh, since another tab may have added to it.
    const { done, solved } = progressIn(this.topic.name);
    if (kind !== "level") done.push(idOf(game));
    else if (!isHelped) solved[number] = (solved[number] ?? 0) + 1;
    practiceSlot(this.topic.name).write({ done: [...new Set(done)], solved });
    this.changed();
  }

  private async pose(task: Task): Promise<void> {
    await this.display(task.game, "asking");
    if (this.view?.ending) this.phase = "solved";
    this.keep(task);
  }

  private advance(move: string, phase: Practice["phase"]): Promise<void> {
    return this.display({ ...this.game, moves: [...this.game.moves, move] }, phase);
  }

  private async display(game: Game, phase: Practice["phase"]): Promise<void> {
    const view = await referee.ask("view", game, {});
    if (this.closed) return;
    this.setView(view);
    Object.assign(this, { shown: game, phase });
    this.changed();
  }

  private keep(task: Task): void {
    this.task = task;
    taskSlot(this.topic.name).write(task);
    this.changed();
  }
}
