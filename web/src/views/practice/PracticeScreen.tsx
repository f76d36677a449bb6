import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { picture } from "../../art/pictures";
import { useModel } from "../../state/model";
import { Practice } from "../../state/practice";
import type { Topic } from "../../state/topics";
import { t } from "../../text/language";
import { Button, ScreenLink } from "../common/Button";
import { Position } from "../common/Position";
import { Screen } from "../common/Screen";
import { TypedMove } from "../common/TypedMove";
import { Why, WhyButton } from "../nim/Why";
import { Confetti } from "../play/Status";
import { Tasks } from "./Tasks";
import { Teacher } from "./Teacher";
import { titleOf, wordsOf } from "./words";

export function PracticeScreen({ topic }: { topic: Topic }) {
  const practice = useModel(() => new Practice(topic));
  const [showsWhy, setShowsWhy] = useState(false);
  const { view, phase, notice, task, news } = practice;
  if (!view) return <p role="alert">{notice?.text}</p>;

  const [headline, details] = wordsOf(practice, view);
  const isSolved = phase === "solved";
  const isWrong = phase === "refuting";
  const idea = task.kind === "lesson" && phase !== "making" && practice.lessons[task.number]?.idea;
  const stage = (
    <>
      <h2 class="task-title">{titleOf(practice)}</h2>
      <Position
        contest={practice}
        view={view}
        bottomSeat={topic.name === "rabbit" ? 0 : practice.seat}
      />
    </>
  );
  const desk = (
    <>
      {idea && <p class="idea">{t(idea)}</p>}
      <div
        class={`status ${isSolved ? "ending" : ""} ${isWrong ? "refusal" : (notice?.tone ?? "")}`}
      >
        <img
          src={picture(isSolved ? "cup" : practice.isComputersTurn ? "robot" : "rabbit")}
          alt=""
        />
        <p role="status">
          <strong>{headline}</strong> {news && <mark>{news}</mark>} {details}
        </p>
        {isSolved && <Confetti />}
      </div>
      <div class="toolbar">
        <Button
          icon="hint"
          colour="sun"
          idle={practice.isComputersTurn}
          onClick={() => practice.hint()}
        >
          {t(say.kHintButton)}
        </Button>
        {topic.isNim && isWrong && <WhyButton isOpen={showsWhy} onChange={setShowsWhy} />}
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
      {showsWhy && isWrong && <Why game={task.game} />}
    </>
  );
  return (
    <Screen kind="practice" phase={phase} stage={stage} desk={desk}>
      <Tasks practice={practice} />
      <details class="card">
        <summary>{t(say.kRulesHeading)}</summary>
        <p>{view.rules.join(" ")}</p>
        <TypedMove view={view} onMove={(text) => practice.move(text)} />
      </details>
      <Teacher topic={topic} onChange={() => practice.noticeSets()} />
      <div class="buttons">
        <ScreenLink screen={topic.name} icon="play">
          {t(say.kPlayAGame)}
        </ScreenLink>
      </div>
    </Screen>
  );
}
