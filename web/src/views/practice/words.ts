// What the practice screen says.
import * as say from "#catalogue";
import type { View } from "../../engine/questions";
import type { Practice } from "../../state/practice";
import { SOLVED } from "../../storage/formats";
import { t } from "../../text/language";

export function titleOf({ task: { kind, number }, lessons, series }: Practice): string {
  const lesson = lessons[number];
  if (kind === "lesson" && lesson) return t(lesson.title);
  return kind === "set"
    ? t(say.kExerciseOf, number + 1, series.length)
    : t(say.kLevelNumber, number);
}

function howItCounts({ task, progress, isRepeat }: Practice): string | undefined {
  if (isRepeat) return t(say.kSolvedBefore);
  if (progress.markOf(task) === SOLVED) return undefined;
  return t(task.kind === "level" ? say.kSolvedWithHelp : say.kMarkedAsHelped);
}

export function wordsOf(practice: Practice, view: View): [headline: string, details: string] {
  const { phase, task, seat, notice } = practice;
  const last = view.log.at(-1);
  const reply = last && last.seat !== seat ? t(say.kPlayed, t(say.kComputer), last.words) : "";
  if (phase === "making") return [t(say.kMakingExercise), ""];
  if (phase === "judging") return [t(say.kThinking), notice?.text ?? ""];
  if (phase === "refuting")
    return [
      t(say.kWrongMove),
      `${reply} ${view.ending?.text ?? t(reply ? say.kWinIsGone : say.kWatchRefutation)}`,
    ];
  if (phase === "solved")
    return [t(say.kSolvedIt), notice?.text ?? howItCounts(practice) ?? view.ending?.text ?? ""];
  if (notice?.tone === "refusal") return [t(say.kNotThatMove), notice.text];
  if (phase === "undecided" && !notice) return [t(say.kUndecided), t(say.kCannotTell)];
  if (notice && last) return [t(say.kYourTurn), notice.text];
  if (last) return [t(say.kRightSoFar), reply];
  const goal = view.kind === "nim" ? t(say.kYouToWin) : `${view.task}.`;
  const rules = view.kind === "nim" ? view.rules.join(" ") : t(say.kFindTheWin);
  return [goal, notice?.text ?? (task.kind === "lesson" ? "" : rules)];
}
