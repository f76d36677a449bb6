import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { linkToSet } from "../../state/link";
import { useModel } from "../../state/model";
import { LEVELS } from "../../state/progress";
import type { KeptSet } from "../../state/sets";
import { Teaching } from "../../state/teaching";
import type { Topic } from "../../state/topics";
import { t, whenOf } from "../../text/language";
import { Button } from "../common/Button";
import { Choices } from "../common/Choices";
import { Deleted } from "../common/Deleted";
import { Share } from "../common/Share";
import { Sheet } from "./Sheet";

const COUNTS = [6, 12, 24];

const options = (numbers: number[]) => numbers.map((each): [number, string] => [each, `${each}`]);

function nameOf({ level, games }: KeptSet): string {
  const count = t(say.kExerciseCount, games.length);
  return level ? `${t(say.kLevelNumber, level)}, ${count}` : count;
}

function KeptSets({ teaching, onChange }: { teaching: Teaching; onChange: () => void }) {
  const { sets, chosen, deleted } = teaching;
  const change = (action: () => void) => () => {
    action();
    onChange();
  };
  return (
    <>
      {sets.length > 0 && <h3>{t(say.kKeptSets)}</h3>}
      <ol class="entries kept-sets">
        {sets.map((set) => (
          <li key={set.id}>
            <button
              type="button"
              aria-current={set.id === chosen?.id}
              onClick={() => teaching.choose(set)}
            >
              <b>{nameOf(set)}</b>
              <small>
                {set.seed !== undefined && `${t(say.kSheetSeed, set.seed)} · `}
                {whenOf(set.time)}
              </small>
            </button>
            <Button
              icon="bin"
              label={t(say.kDelete)}
              onClick={change(() => teaching.remove(set))}
            />
          </li>
        ))}
      </ol>
      {deleted && <Deleted onUndo={change(() => teaching.bringBack())} />}
    </>
  );
}

/** `onChange` is called when a set has been deleted or brought back. */
export function Teacher({ topic, onChange }: { topic: Topic; onChange: () => void }) {
  const teaching = useModel(() => new Teaching(topic));
  const [isSharing, setSharing] = useState(false);
  const { level, count, chosen, sheet, notice } = teaching;
  return (
    <details class="card teacher" onToggle={() => teaching.unfold()}>
      <summary>{t(say.kForTeachers)}</summary>
      <p>{t(say.kTeachersLine)}</p>
      <Choices
        label={t(say.kLevel)}
        options={options(LEVELS)}
        value={level}
        onChange={(level) => teaching.order({ level })}
      />
      <Choices
        label={t(say.kHowMany)}
        options={options(COUNTS)}
        value={count}
        onChange={(count) => teaching.order({ count })}
      />
      <div class="buttons">
        <Button colour="leaf" onClick={() => teaching.make()}>
          {t(say.kMakeSet)}
        </Button>
        {chosen && (
          <Button icon="share" onClick={() => setSharing(true)}>
            {t(say.kShare)}
          </Button>
        )}
        {sheet && (
          <Button icon="print" onClick={() => print()}>
            {t(say.kPrint)}
          </Button>
        )}
      </div>
      <p role="status" class={notice?.tone}>
        {notice?.text}
      </p>
      {sheet && <Sheet sheet={sheet} />}
      <KeptSets teaching={teaching} onChange={onChange} />
      {chosen && isSharing && <Share link={linkToSet(chosen)} onClose={() => setSharing(false)} />}
    </details>
  );
}
