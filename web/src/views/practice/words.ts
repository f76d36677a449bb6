// What the practice screen says.
import * as say from "#catalogue";
import type { View } from "../../engine/questions";
import type { Practice } from "../../state/practice";
import { isSupplied, type Supply } from "../../state/progress";
import { SOLVED } from "../../storage/formats";
import { t } from "../../text/language";
import { sideName } from "../../text/men";

export function supplyName({ kind, number }: Supply): string {
  if (kind === "level") return t(say.kLevelNumber, number);
  return t(kind === "win" ? say.kWinWithMen : say.kHoldWithMen, number);
}

export function titleOf({ task: { kind, number }, lessons, series }: Practice): string {
  const lesson = lessons[number];
  if (kind === "lesson" && lesson) return t(lesson.title);
  return kind === "set"
    ? t(say.kExerciseOf, number + 1, series.length)
    : supplyName({ kind, number });
}

function howItCounts({ task, progress, isRepeat }: Practice): string | undefined {
  if (isRepeat) return t(say.kSolvedBefore);
  if (progress.markOf(task) === SOLVED) return undefined;
  return t(isSupplied(task) ? say.kSolvedWithHelp : say.kMarkedAsHelped);
}

export function wordsOf(practice: Practice, view: View): [headline: string, details: string] {
  const { phase, task, seat, notice, movesToGo } = practice;
  const holds = task.kind === "hold";
  const last = view.log.at(-1);
  const reply = last && last.seat !== seat ? t(say.kPlayed, t(say.kComputer), last.words) : "";
  const loss = holds ? say.kDrawIsGone : say.kWinIsGone;
  if (phase === "making") return [t(say.kMakingExercise), ""];
  if (phase === "judging") return [t(say.kThinking), notice?.text ?? ""];
  if (phase === "refuting")
    return [
      t(holds ? say.kLosingMove : say.kWrongMove),
      `${reply} ${view.ending?.text ?? t(reply ? loss : say.kWatchRefutation)}`,
    ];
  if (phase === "solved")
    return [
      t(say.kSolvedIt),
      notice?.text ?? howItCounts(practice) ?? view.ending?.text ?? t(say.kDrawIsHeld),
    ];
  if (notice?.tone === "refusal") return [t(say.kNotThatMove), notice.text];
  if (phase === "undecided" && !notice) return [t(say.kUndecided), t(say.kCannotTell)];
  if (notice && last) return [t(say.kYourTurn), notice.text];
  if (last)
    return [t(say.kRightSoFar), holds ? `${reply} ${t(say.kMovesToHold, movesToGo)}` : reply];
  if (holds)
    return [
      `${t(say.kSideToHold, sideName(seat, task.game.name))}.`,
      notice?.text ?? t(say.kFindTheDraw, movesToGo),
    ];
  const goal = view.kind === "nim" ? t(say.kYouToWin) : `${view.task}.`;
  const rules = view.kind === "nim" ? view.rules.join(" ") : t(say.kFindTheWin);
  return [goal, notice?.text ?? (task.kind === "lesson" ? "" : rules)];
}
