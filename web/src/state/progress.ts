// What a pupil has done. A mark belongs to one lesson, one place in a set, or one exercise of a level.
import type { Game } from "../engine/questions";
import { checksum } from "../storage/checksum";
import { HELPED, progressSchema, SOLVED, SOLVED_WITH_HELP, type Task } from "../storage/formats";
import { slot } from "../storage/slots";
import { COURSES } from "./course";
import { type KeptSet, setsOf } from "./sets";
import { gameWith, TOPICS } from "./topics";

export const LEVELS = [1, 2, 3, 4, 5];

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
  return `level.${number}.${[game.start, ...Object.values(game.switches)].join("*")}`;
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

  /** How many of a level's exercises have a mark of any kind. */
  triedAt(level: number): number {
    return this.marksAfter(`level.${level}.`).length;
  }

  /** Without help. */
  solvedAt(level: number): number {
    const solved = this.marksAfter(`level.${level}.`).filter((mark) => mark === SOLVED);
    return solved.length + (this.saved.counted[level] ?? 0);
  }

  /** The lessons and the sets' exercises that are done, and the levels' that count. */
  get total(): number {
    const marks = ["lesson.", "set.", "earlier."].flatMap((start) => this.marksAfter(start));
    const done = marks.filter((mark) => mark >= SOLVED_WITH_HELP).length;
    return LEVELS.reduce((sum, level) => sum + this.solvedAt(level), done);
  }

  /** The highest one that has been worked on. */
  get level(): number {
    return LEVELS.findLast((level) => this.triedAt(level) + this.solvedAt(level) > 0) ?? 1;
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
