import { useMemo } from "preact/hooks";
import * as say from "#catalogue";
import type { Study } from "../../state/study";
import { wayTo } from "../../state/tree";
import { t } from "../../text/language";
import { titleOf } from "../../text/records";
import { Button } from "../common/Button";
import { useFollowing } from "../common/scrolling";
import { Remark, Variations } from "./Variations";

/** More would take too long to draw at each step. */
const MOST_MOVES_SHOWN_WHOLE = 1000;

/** Leads from a plain game to its annotated copy, and back. */
function OtherCopy({ study }: { study: Study }) {
  const { saved, games } = study;
  const [copy, index] = useMemo(
    () => [study.offeredCopy, study.gameIndex] as const,
    [saved, games],
  );
  if (copy)
    return (
      <Button icon="pen" colour="sun" onClick={() => study.openCopy(copy)}>
        {t(say.kOpenNotes)}
      </Button>
    );
  if (!saved.edited || index < 0) return null;
  return <Button onClick={() => study.chooseGame(index, true)}>{t(say.kShowPlainGame)}</Button>;
}

export function Moves({ study }: { study: Study }) {
  const { tree, node, saved } = study;
  const list = useFollowing<HTMLDivElement>("[aria-current=true]", [node]);
  const [first] = tree.root.children;
  // The engine's lines change many times a second, and these don't.
  const moves = useMemo(() => {
    const unfolded = tree.size > MOST_MOVES_SHOWN_WHOLE ? new Set(wayTo(node)) : undefined;
    return first && <Variations study={study} first={first} unfolded={unfolded} />;
  }, [tree, node, saved.record]);
  const title = titleOf(saved.record);
  return (
    <section class="card moves" aria-label={t(say.kMovesHeading)}>
      <h2>
        {title || t(say.kMovesHeading)}{" "}
        {saved.edited && title && <small>{t(say.kWithNotes)}</small>}
      </h2>
      <div ref={list} class="main-line line">
        <Remark comment={tree.root.comment} />
        {moves}
      </div>
      {study.isInVariation && (
        <div class="buttons">
          <Button icon="back" onClick={() => study.backToGame()}>
            {t(say.kBackToGame)}
          </Button>
          <Button icon="up" onClick={() => study.promote()}>
            {t(say.kPromoteLine)}
          </Button>
        </div>
      )}
      <OtherCopy study={study} />
    </section>
  );
}
