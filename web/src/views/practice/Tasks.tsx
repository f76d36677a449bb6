import * as say from "#catalogue";
import type { Practice } from "../../state/practice";
import {
  isSameSupply,
  keyOf,
  LEVELS,
  lessonTasks,
  levelSupply,
  type Supply,
  setTasks,
} from "../../state/progress";
import { SOLVED, SOLVED_WITH_HELP, type Task } from "../../storage/formats";
import { t } from "../../text/language";
import { supplyName } from "./words";

interface EntryProps {
  text: string;
  note: string;
  isCurrent: boolean;
  onChoice: () => void;
}

function Entry({ text, note, isCurrent, onChoice }: EntryProps) {
  const choose = () => {
    onChoice();
    scrollTo({ top: 0 });
  };
  return (
    <li>
      <button type="button" aria-current={isCurrent} onClick={choose}>
        <b>{text}</b>
        <small>{note}</small>
      </button>
    </li>
  );
}

function tickOf(mark: number): string {
  if (mark === SOLVED) return `★ ${t(say.kIsDone)}`;
  return mark === SOLVED_WITH_HELP ? `☆ ${t(say.kIsDoneWithHelp)}` : "";
}

export function Tasks({ practice }: { practice: Practice }) {
  const { task, lessons, endings, sets, topic, progress } = practice;
  const list = (tasks: Task[]) => (
    <ol class="entries">
      {tasks.map((each) => {
        const title = each.kind === "lesson" ? lessons[each.number]?.title : undefined;
        return (
          <Entry
            key={each.number}
            text={`${each.number + 1}. ${title ? t(title) : ""}`.trim()}
            note={tickOf(progress.markOf(each))}
            isCurrent={keyOf(each) === keyOf(task)}
            onChoice={() => practice.take(each)}
          />
        );
      })}
    </ol>
  );
  const supplies = (all: Supply[]) => (
    <ol class="entries">
      {all.map((each) => (
        <Entry
          key={each.kind + each.number}
          text={supplyName(each)}
          note={progress.solvedAt(each) ? t(say.kSolvedCount, progress.solvedAt(each)) : ""}
          isCurrent={isSameSupply(each, task)}
          onChoice={() => practice.takeFrom(each)}
        />
      ))}
    </ol>
  );
  return (
    <section class="card tasks">
      {sets.map((set) => (
        <div key={set.id} class="set">
          <h2>
            {t(say.kSharedSet)}{" "}
            {set.seed !== undefined && <small>{t(say.kSheetSeed, set.seed)}</small>}
          </h2>
          {list(setTasks(set))}
        </div>
      ))}
      <h2>{t(say.kLessonsHeading)}</h2>
      {list(lessonTasks(topic.name))}
      <h2>{t(say.kExercisesHeading)}</h2>
      {supplies(LEVELS.map(levelSupply))}
      {endings.length > 0 && (
        <>
          <h2>{t(say.kEndingsHeading)}</h2>
          <p class="aside">{t(say.kEndingsLine)}</p>
          {supplies(endings)}
        </>
      )}
    </section>
  );
}
