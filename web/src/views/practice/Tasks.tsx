import * as say from "#catalogue";
import type { Practice } from "../../state/practice";
import { keyOf, LEVELS, lessonTasks, setTasks } from "../../state/progress";
import { SOLVED, SOLVED_WITH_HELP, type Task } from "../../storage/formats";
import { t } from "../../text/language";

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
  const { task, lessons, sets, topic, progress } = practice;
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
      <ol class="entries">
        {LEVELS.map((level) => (
          <Entry
            key={level}
            text={t(say.kLevelNumber, level)}
            note={progress.solvedAt(level) ? t(say.kSolvedCount, progress.solvedAt(level)) : ""}
            isCurrent={task.kind === "level" && task.number === level}
            onChoice={() => practice.takeLevel(level)}
          />
        ))}
      </ol>
    </section>
  );
}
