// What a pupil has done. A mark belongs to one lesson, one place in a set, or one exercise of a supply.
import type { Game } from "../engine/questions";
import { checksum } from "../storage/checksum";
import { HELPED, progressSchema, SOLVED, SOLVED_WITH_HELP, type Task } from "../storage/formats";
import { slot } from "../storage/slots";
import { COURSES, ENDINGS } from "./course";
import { type KeptSet, setsOf } from "./sets";
import { gameWith, TOPICS } from "./topics";

export const LEVELS = [1, 2, 3, 4, 5];

/** Where exercises come from without end: a level, or the endings of so many men. */
export type Supply = Pick<Task, "kind" | "number">;

export const levelSupply = (number: number): Supply => ({ kind: "level", number });
export const isSupplied = ({ kind }: Task) => kind !== "lesson" && kind !== "set";
export const isSameSupply = (first: Supply, second: Supply) =>
  first.kind === second.kind && first.number === second.number;

export function lessonTasks(name: string): Task[] {
  const topic = TOPICS.find((each) => each.name === name);
  if (!topic) return [];
  const games = (COURSES[name] ?? []).map(({ start }) => ({ ...gameWith(topic), start }));
  return games.map((game, number) => ({ kind: "lesson", number, game }));
}

export const setTasks = ({ id, games }: Pick<KeptSet, "id" | "games">): Task[] =>
  games.map((game, number) => ({ kind: "set", number, set: id, game }));

/** Version 2 knew a solved exercise of a set only by its position. */
export const earlierKey = ({ name, switches, start }: Game) =>
  `earlier.${checksum(JSON.stringify([name, switches, start]))}`;

export function keyOf({ kind, number, set, game }: Task): string {
  if (kind === "lesson") return `lesson.${game.start}`;
  if (kind === "set") return `set.${set}.${number}`;
  return `${kind}.${number}.${[game.start, ...Object.values(game.switches)].join("*")}`;
}

export class Progress {
  private readonly slot;

  constructor(private readonly topic: string) {
    this.slot = slot(`progress.${topic}`, progressSchema);
  }

  /** 0 if it is untouched. */
  markOf(task: Task): number {
    const { marks } = this.saved;
    const earlier = task.kind === "set" ? marks[earlierKey(task.game)] : undefined;
    return marks[keyOf(task)] ?? earlier ?? 0;
  }

  isOpen(task: Task): boolean {
    return this.markOf(task) < SOLVED_WITH_HELP;
  }

  /** A hint or a slip. It is remembered until the task is solved, whatever happens in between. */
  help(task: Task): void {
    if (this.isOpen(task)) this.mark(task, HELPED);
  }

  /** Only the first solution counts. */
  solve(task: Task): void {
    if (this.isOpen(task)) this.mark(task, this.markOf(task) ? SOLVED_WITH_HELP : SOLVED);
  }

  /** How many of its exercises have a mark of any kind. */
  triedAt({ kind, number }: Supply): number {
    return this.marksAfter(`${kind}.${number}.`).length;
  }

  /** Without help. */
  solvedAt({ kind, number }: Supply): number {
    const solved = this.marksAfter(`${kind}.${number}.`).filter((mark) => mark === SOLVED);
    return solved.length + (kind === "level" ? (this.saved.counted[number] ?? 0) : 0);
  }

  /** The lessons and the sets' exercises that are done, and the supplies' that count. */
  get total(): number {
    const marks = ["lesson.", "set.", "earlier."].flatMap((start) => this.marksAfter(start));
    const done = marks.filter((mark) => mark >= SOLVED_WITH_HELP).length;
    const supplies = [...LEVELS.map(levelSupply), ...ENDINGS];
    return supplies.reduce((sum, supply) => sum + this.solvedAt(supply), done);
  }

  /** The highest one that has been worked on. */
  get level(): Supply {
    const isBegun = (level: Supply) => this.triedAt(level) + this.solvedAt(level) > 0;
    return LEVELS.map(levelSupply).findLast(isBegun) ?? levelSupply(1);
  }

  /** In the teacher's sets, the newest first, and then in the lessons. */
  get openTasks(): Task[] {
    const sets = setsOf(this.topic).filter(({ isAssigned }) => isAssigned);
    const tasks = [...sets.flatMap(setTasks), ...lessonTasks(this.topic)];
    return tasks.filter((task) => this.isOpen(task));
  }

  private get saved() {
    return this.slot.read() ?? { marks: {}, counted: {} };
  }

  private marksAfter(start: string): number[] {
    return Object.entries(this.saved.marks).flatMap(([key, mark]) =>
      key.startsWith(start) ? mark : [],
    );
  }

  private mark(task: Task, mark: number): void {
    const { marks, counted } = this.saved;
    this.slot.write({ marks: { ...marks, [keyOf(task)]: mark }, counted });
  }
}
