import { useLayoutEffect, useState } from "preact/hooks";
import * as say from "#catalogue";
import { Engine } from "../../engine/engine";
import type { Exercises } from "../../engine/questions";
import { linkToSet } from "../../state/link";
import { LEVELS, newSeed } from "../../state/practice";
import { gameWith, type Topic } from "../../state/topics";
import { reasonOf, t } from "../../text/language";
import { Button } from "../common/Button";
import { Choices } from "../common/Choices";
import { Share } from "../common/Share";

const COUNTS = [6, 12, 24];
/** Its own, so that practising goes on meanwhile. */
const maker = new Engine();

/** The sheet is printed instead of the page, and keeps its style apart in a shadow tree. */
function usePrintout(sheet?: string): void {
  useLayoutEffect(() => {
    if (!sheet) return undefined;
    const printout = Object.assign(document.createElement("div"), { id: "printout" });
    printout.attachShadow({ mode: "open" }).innerHTML = sheet;
    document.body.append(printout);
    return () => printout.remove();
  }, [sheet]);
}

export function Teacher({ topic }: { topic: Topic }) {
  const [level, setLevel] = useState(1);
  const [count, setCount] = useState(6);
  const [status, setStatus] = useState("");
  const [set, setSet] = useState<Exercises>();
  const [isSharing, setSharing] = useState(false);
  usePrintout(set?.sheet);
  useLayoutEffect(() => () => maker.end(), []);
  const make = () => {
    const show = (made: number) => setStatus(t(say.kMakingSet, made));
    maker.interrupt();
    setSet(undefined);
    show(0);
    maker
      .ask("exercises", gameWith(topic), { level, count, seed: newSeed() }, show)
      .then(setSet, (problem) => setStatus(reasonOf(problem)));
  };
  const options = (numbers: number[]) => numbers.map((each): [number, string] => [each, `${each}`]);
  return (
    <details class="card teacher">
      <summary>{t(say.kForTeachers)}</summary>
      <p>{t(say.kTeachersLine)}</p>
      <Choices label={t(say.kLevel)} options={options(LEVELS)} value={level} onChange={setLevel} />
      <Choices
        label={t(say.kHowMany)}
        options={options(COUNTS)}
        value={count}
        onChange={setCount}
      />
      <div class="buttons">
        <Button colour="leaf" onClick={make}>
          {t(say.kMakeSet)}
        </Button>
        {set && (
          <Button icon="print" onClick={() => print()}>
            {t(say.kPrint)}
          </Button>
        )}
        {set && (
          <Button icon="share" onClick={() => setSharing(true)}>
            {t(say.kShare)}
          </Button>
        )}
      </div>
      <p role="status">{status}</p>
      {set && isSharing && <Share link={linkToSet(set.games)} onClose={() => setSharing(false)} />}
    </details>
  );
}
