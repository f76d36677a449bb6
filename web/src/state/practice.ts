import * as say from "#catalogue";
import { referee, thinker } from "../engine/engine";
import type { Aim, Game, Judgement, Move } from "../engine/questions";
import type { Task } from "../storage/formats";
import { taskSlot } from "../storage/slots";
import { t } from "../text/language";
import { Contest } from "./contest";
import { COURSES, ENDINGS, type Endings, type Lesson, MOVES_TO_HOLD } from "./course";
import {
  isSameSupply,
  isSupplied,
  keyOf,
  lessonTasks,
  Progress,
  type Supply,
  setTasks,
} from "./progress";
import { type KeptSet, setsOf } from "./sets";
import { gameWith } from "./topics";

/** Nim's small levels have few positions, and go on with larger ones. This many are searched for a new one. */
const LONGEST_NIM_RUN = 50;

export const practiceScreen = (topic: string) => `practice-${topic}`;
export const newSeed = () => Math.floor(Math.random() * 1e6);

/** Lessons and exercises. Any move that keeps the result is right; the engine defends, and refutes the others. */
export class Practice extends Contest {
  task: Task = { kind: "level", number: 1, game: gameWith(this.topic) };
  /** While `undecided`, the learner is asked again, because the last move could not be judged. */
  phase: "making" | "asking" | "undecided" | "judging" | "refuting" | "solved" = "asking";
  /** Whether the solution that is shown is not the first one of its task. */
  isRepeat = false;
  /** Why the learner has been brought to this task, if it is not simply the next one. */
  news?: string;
  readonly progress = new Progress(this.topic.name);
  /** The task's game, with a wrong move and its refutation while they are shown. */
  private shown = this.task.game;
  /** The keys of the supplies' exercises that have been posed on this visit. */
  private readonly posed = new Set<string>();

  get game(): Game {
    return this.shown;
  }

  get isComputersTurn(): boolean {
    return this.phase !== "asking" && this.phase !== "undecided";
  }

  override get wantsMoves(): boolean {
    return this.phase !== "refuting";
  }

  get lessons(): Lesson[] {
    return COURSES[this.topic.name] ?? [];
  }

  get endings(): Endings[] {
    return this.topic.name === "antichess" ? ENDINGS : [];
  }

  /** Of a draw that is being held. */
  get movesToGo(): number {
    return MOVES_TO_HOLD - Math.ceil(this.game.moves.length / 2);
  }

  /** Those that have come by a link, the newest first. */
  get sets(): KeptSet[] {
    return setsOf(this.topic.name).filter(({ isAssigned }) => isAssigned);
  }

  /** The lessons, or the set, that the task is one of. */
  get series(): Task[] {
    if (this.task.kind === "lesson") return lessonTasks(this.topic.name);
    const set = this.sets.find(({ id }) => id === this.task.set);
    return set ? setTasks(set) : [];
  }

  /** The learner's. */
  get seat(): number {
    return this.view?.log[0]?.seat ?? this.view?.turn ?? 0;
  }

  take(task: Task): void {
    void this.act(() => this.pose(task));
  }

  /** After a set has been deleted or brought back. */
  noticeSets(): void {
    const isGone = () => this.task.kind === "set" && this.series.length === 0;
    void this.act(() => (isGone() ? this.open() : this.changed()));
  }

  takeFrom(supply: Supply): void {
    void this.act(() => this.make(supply));
  }

  /** To the next open task of the series, round again if need be, and then to whatever else is open. */
  next(): void {
    const from = keyOf(this.task);
    void this.act(async () => {
      const { task, series, progress } = this;
      // A second tap was meant for the same task as the first.
      if (keyOf(task) !== from || this.phase === "making") return;
      if (isSupplied(task)) return this.make(task);
      const open = series.filter((each) => progress.isOpen(each));
      const later = open.find(({ number }) => number > task.number);
      if (later) return this.pose(later);
      const isSet = task.kind === "set";
      const places = open.map(({ number }) => number + 1).join(", ");
      const news = places
        ? t(isSet ? say.kOpenInSet : say.kOpenLessons, places)
        : t(isSet ? say.kSetIsDone : say.kLessonsAreDone);
      const other = [...open, ...progress.openTasks].find((each) => keyOf(each) !== from);
      return other ? this.pose(other, news) : this.make(progress.level, news);
    });
  }

  /** From before the wrong move, or else from the start. */
  tryAgain(): void {
    void this.act(() => {
      const { game } = this.task;
      if (this.phase === "making") return undefined;
      return this.pose({
        ...this.task,
        game: this.phase === "refuting" ? game : { ...game, moves: [] },
      });
    });
  }

  override hint(): void {
    void this.act(() => {
      if (!this.isComputersTurn) this.progress.help(this.task);
    });
    super.hint();
  }

  /** Where this tab was, unless that is finished; and otherwise the first task that is open. */
  protected override async open(): Promise<void> {
    const last = taskSlot(this.topic.name).read();
    const view = last && (await referee.ask("view", last.game, {}).catch(() => undefined));
    const exists = last?.kind !== "set" || this.sets.some(({ id }) => id === last.set);
    if (last && view && exists && (!view.ending || isSupplied(last))) return this.pose(last);
    const [first] = this.progress.openTasks;
    if (first) return this.pose(first);
    this.task = { ...this.task, ...this.progress.level };
    await this.display(this.task.game, "making");
    this.make(this.task);
  }

  protected override checkTurn(): void {
    if (this.phase !== "solved") super.checkTurn();
  }

  /** A search of one second may not have an ending's tables yet. */
  protected override async choose(level: number): Promise<Move> {
    const values = this.aim && (await thinker.ask("probe", this.game, {}));
    return values?.[0]?.move ?? super.choose(level);
  }

  protected async play(move: string): Promise<void> {
    await this.advance(move, "judging");
    const changes = this.changes;
    thinker.ask("judge", this.game, { aim: this.aim }).then(
      (judgement) =>
        this.act(() => (changes === this.changes ? this.answer(judgement) : undefined)),
      (problem) => this.act(() => this.pose(this.task).then(() => this.refuse(problem))),
    );
  }

  /** Only an ending has one. */
  private get aim(): Aim | undefined {
    const { kind } = this.task;
    return kind === "win" || kind === "hold" ? kind : undefined;
  }

  private exercisesOf(supply: Supply): Promise<Game[]> {
    const [rules, seed] = [gameWith(this.topic), newSeed()];
    const endings = ENDINGS.find((each) => isSameSupply(each, supply));
    if (endings) {
      const { kind: aim, level, materials } = endings;
      const material = materials[seed % materials.length] ?? "";
      return thinker.ask("endings", rules, { material, aim, level, seed });
    }
    const known = this.progress.triedAt(supply) + this.posed.size;
    const count = this.topic.isNim ? Math.min(known + 1, LONGEST_NIM_RUN) : 1;
    return thinker.ask("exercises", rules, { level: supply.number, count, seed });
  }

  private make({ kind, number }: Supply, news?: string): void {
    this.stopThinking();
    Object.assign(this, { phase: "making", notice: undefined, news });
    this.changed();
    const changes = this.changes;
    const choose = (games: Game[]) => {
      const tasks = games.map((game): Task => ({ kind, number, game }));
      const task =
        tasks.find((each) => !this.progress.markOf(each) && !this.posed.has(keyOf(each))) ??
        tasks[newSeed() % tasks.length];
      if (!task || changes !== this.changes) return undefined;
      this.posed.add(keyOf(task));
      return this.pose(task, news);
    };
    this.exercisesOf({ kind, number }).then(
      (games) => this.act(() => choose(games)),
      (problem) => this.act(() => this.pose(this.task).then(() => this.refuse(problem))),
    );
  }

  private async answer({ isRight, replies }: Judgement): Promise<void> {
    if (isRight === null) {
      await this.display(this.task.game, "undecided");
    } else if (!isRight) {
      this.phase = "refuting";
      this.progress.help(this.task);
      this.changed();
      this.refute(replies);
    } else if (replies[0] && !this.isHeld(this.task)) {
      void this.announce(Promise.resolve(replies[0]), (move) => this.goOn([move]));
    } else {
      await this.goOn([]);
    }
  }

  private isHeld({ kind }: Task): boolean {
    return kind === "hold" && this.movesToGo <= 0;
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
    this.isRepeat = !this.progress.isOpen(this.task);
    this.progress.solve(this.task);
    this.changed();
  }

  private async pose(task: Task, news?: string): Promise<void> {
    await this.display(task.game, "asking");
    if (this.closed) return;
    if (this.view?.ending || this.isHeld(task)) this.phase = "solved";
    Object.assign(this, { task, news, isRepeat: false });
    taskSlot(this.topic.name).write(task);
    this.changed();
  }

  private advance(move: string, phase: Practice["phase"]): Promise<void> {
    return this.display({ ...this.game, moves: [...this.game.moves, move] }, phase);
  }

  private async display(game: Game, phase: Practice["phase"]): Promise<void> {
    const view = await referee.ask("view", game, {});
    if (this.closed) return;
    this.setView(view);
    Object.assign(this, { shown: game, phase, news: undefined });
    this.changed();
  }
}
