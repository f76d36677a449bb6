import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { picture } from "../../art/pictures";
import type { View } from "../../engine/questions";
import { useModel } from "../../state/model";
import { LEVELS, Practice, progressIn } from "../../state/practice";
import { storageFails, type Task } from "../../state/storage";
import type { Topic } from "../../state/topics";
import { t } from "../../text/language";
import { sideName } from "../../text/men";
import { Button, ScreenLink } from "../common/Button";
import { Position } from "../common/Position";
import { TypedMove } from "../common/TypedMove";
import { Why } from "../nim/Why";
import { Confetti } from "../play/Status";
import { Teacher } from "./Teacher";

function titleOf({ task: { kind, number }, lessons, set }: Practice): string {
  const lesson = lessons[number];
  if (kind === "lesson" && lesson) return t(lesson.title);
  return kind === "set" ? t(say.kExerciseOf, number + 1, set.length) : t(say.kLevelNumber, number);
}

function goalOf({ topic, seat }: Practice): string {
  if (topic.isNim) return t(say.kYouToWin);
  if (topic.name === "rabbit") return `${t(seat === 0 ? say.kRabbitToWin : say.kHoundsToWin)}.`;
  return `${t(say.kSideToWin, sideName(seat, topic.name))}.`;
}

function wordsOf(practice: Practice, view: View): [headline: string, details: string] {
  const { phase, task, lessons, seat } = practice;
  const last = view.log.at(-1);
  const reply = last && last.seat !== seat ? t(say.kPlayed, t(say.kComputer), last.words) : "";
  if (phase === "making") return [t(say.kMakingExercise), ""];
  if (phase === "judging") return [t(say.kThinking), ""];
  if (phase === "refuting")
    return [
      t(say.kWrongMove),
      `${reply} ${view.ending?.text ?? t(reply ? say.kWinIsGone : say.kWatchRefutation)}`,
    ];
  if (phase === "solved")
    return [
      t(say.kSolvedIt),
      task.kind === "level" && task.isHelped ? t(say.kSolvedWithHelp) : (view.ending?.text ?? ""),
    ];
  if (last) return [t(say.kRightSoFar), reply];
  const lesson = task.kind === "lesson" ? lessons[task.number] : undefined;
  return [
    goalOf(practice),
    lesson ? t(lesson.idea) : view.kind === "nim" ? view.rules.join(" ") : t(say.kFindTheWin),
  ];
}

function Tasks({ practice }: { practice: Practice }) {
  const { task, lessons, set, topic } = practice;
  const { solved } = progressIn(topic.name);
  const entry = (kind: Task["kind"], number: number, text: string, note: string) => (
    <li key={number}>
      <button
        type="button"
        aria-current={task.kind === kind && task.number === number}
        onClick={() => {
          practice.take(kind, number);
          scrollTo({ top: 0 });
        }}
      >
        <b>{text}</b>
        <small>{note}</small>
      </button>
    </li>
  );
  const tick = (kind: "lesson" | "set", number: number) =>
    practice.isDone(kind, number) ? `★ ${t(say.kIsDone)}` : "";
  return (
    <section class="card tasks">
      {set.length > 0 && <h2>{t(say.kSharedSet)}</h2>}
      {set.length > 0 && (
        <ol class="entries">
          {set.map((_, at) => entry("set", at, `${at + 1}.`, tick("set", at)))}
        </ol>
      )}
      <h2>{t(say.kLessonsHeading)}</h2>
      <ol class="entries">
        {lessons.map(({ title }, at) =>
          entry("lesson", at, `${at + 1}. ${t(title)}`, tick("lesson", at)),
        )}
      </ol>
      <h2>{t(say.kExercisesHeading)}</h2>
      <ol class="entries">
        {LEVELS.map((level) =>
          entry(
            "level",
            level,
            t(say.kLevelNumber, level),
            solved[level] ? t(say.kSolvedCount, solved[level]) : "",
          ),
        )}
      </ol>
    </section>
  );
}

export function PracticeScreen({ topic }: { topic: Topic }) {
  const practice = useModel(() => new Practice(topic));
  const [showsWhy, setShowsWhy] = useState(false);
  const { view, phase, notice } = practice;
  if (!view) return <p role="alert">{notice?.text}</p>;

  const [headline, details] = wordsOf(practice, view);
  const isSolved = phase === "solved";
  const isWrong = phase === "refuting";
  return (
    <div class="screen practice" data-phase={phase}>
      <div class="stage">
        <h2 class="task-title">{titleOf(practice)}</h2>
        <Position
          contest={practice}
          view={view}
          bottomSeat={topic.name === "rabbit" ? 0 : practice.seat}
        />
      </div>
      <div class="side">
        <div
          class={`status ${isSolved ? "ending" : ""} ${isWrong ? "refusal" : (notice?.tone ?? "")}`}
        >
          <img src={picture(isSolved ? "cup" : phase === "asking" ? "rabbit" : "robot")} alt="" />
          <p role="status">
            <strong>{headline}</strong> {isWrong ? details : (notice?.text ?? details)}
          </p>
          {isSolved && <Confetti />}
        </div>
        <div class="toolbar">
          <Button
            icon="hint"
            colour="sun"
            idle={phase !== "asking"}
            onClick={() => practice.hint()}
          >
            {t(say.kHintButton)}
          </Button>
          {topic.isNim && isWrong && (
            <Button
              icon="why"
              colour="plum"
              pressed={showsWhy}
              onClick={() => setShowsWhy(!showsWhy)}
            >
              {t(say.kWhy)}
            </Button>
          )}
          <Button icon="undo" colour={isWrong ? "leaf" : "sky"} onClick={() => practice.tryAgain()}>
            {t(say.kTryAgain)}
          </Button>
          <Button
            icon="forward"
            colour={isSolved ? "leaf" : undefined}
            onClick={() => practice.next()}
          >
            {t(isSolved ? say.kNextExercise : say.kSkipExercise)}
          </Button>
        </div>
        {storageFails() && <p class="refusal">{t(say.kNotStored)}</p>}
        {showsWhy && isWrong && <Why game={practice.task.game} />}
        <Tasks practice={practice} />
        <details class="card">
          <summary>{t(say.kRulesHeading)}</summary>
          <p>{view.rules.join(" ")}</p>
          <TypedMove view={view} onMove={(text) => practice.move(text)} />
        </details>
        <Teacher topic={topic} />
        <div class="buttons">
          <ScreenLink screen={topic.name} icon="play">
            {t(say.kPlayAGame)}
          </ScreenLink>
        </div>
      </div>
    </div>
  );
}
