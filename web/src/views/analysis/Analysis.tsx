import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as say from "#catalogue";
import { referee } from "../../engine/engine";
import { pgnRecordOf } from "../../state/comments";
import { linkTo, sitDownTo } from "../../state/link";
import { useModel } from "../../state/model";
import { Study } from "../../state/study";
import { VARIANTS } from "../../state/topics";
import { t } from "../../text/language";
import { sideName } from "../../text/men";
import { numbered } from "../../text/records";
import { Board } from "../board/Board";
import { Button, ScreenLink } from "../common/Button";
import { Screen } from "../common/Screen";
import { Share } from "../common/Share";
import { showPosition } from "../common/scrolling";
import { RECENT } from "../Recent";
import { Advice, ForcedWin } from "./Advice";
import { Explorer } from "./Explorer";
import { Games } from "./Games";
import { Load } from "./Load";
import { Moves } from "./Moves";
import { Notes } from "./Notes";
import { Tables } from "./Tables";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

function useArrowKeys(study: Study): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const plies = STEPS[event.key];
      const isTaken = (event.target as Element).closest("input, textarea, dialog");
      if (!plies || isTaken || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      study.step(plies);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [study]);
}

export function Analysis({ goTo }: { goTo: (screen: string) => void }) {
  const study = useModel(() => new Study());
  const [isSharing, setSharing] = useState(false);
  useArrowKeys(study);
  useLayoutEffect(showPosition, [study.arrivals]);
  const { view, saved, notice } = study;
  if (!view) return <p role="alert">{notice?.text}</p>;

  const [best] = study.adviser.lines;
  const { ending } = view;
  const whiteShare = ending ? 1 - (ending.winner ?? 0.5) : (best?.whiteShare ?? 0.5);
  const last = view.log.at(-1);
  const { record } = saved;
  const variant = VARIANTS.find(([name]) => name === record.game.name)?.[1];
  const standing = ending?.text ?? t(say.kTurnOf, sideName(view.turn, record.game.name));
  const writePgn = () => referee.ask("write", record.game, { record: pgnRecordOf(record) });
  const playOn = () =>
    goTo(sitDownTo({ ...record.game, start: view.fen, moves: [] }, { seat: view.turn }));
  const stage = (
    <>
      <div class="balance" aria-hidden="true">
        <i style={{ width: `${100 * whiteShare}%` }} />
      </div>
      <div class="position">
        <Board
          view={view}
          bottomSeat={saved.flipped ? 1 : 0}
          mayMove
          arrow={best?.line[0]?.move}
          onMove={(move) => study.move(move)}
        />
      </div>
      <div class="toolbar">
        <Button icon="first" label={t(say.kToStart)} onClick={() => study.step(-Infinity)} />
        <Button icon="back" colour="sky" label={t(say.kStepBack)} onClick={() => study.step(-1)} />
        <Button
          icon="forward"
          colour="sky"
          label={t(say.kStepForward)}
          onClick={() => study.step(1)}
        />
        <Button icon="last" label={t(say.kToEnd)} onClick={() => study.step(Infinity)} />
        <Button icon="flip" label={t(say.kFlip)} onClick={() => study.flip()} />
      </div>
      <p role="status" class={`standing ${notice?.tone ?? ""}`}>
        {notice?.text ??
          [variant && t(variant), last && numbered(last), standing].filter(Boolean).join(" · ")}
      </p>
    </>
  );
  return (
    <Screen kind="analysis" stage={stage} desk={<Advice study={study} />}>
      <Moves study={study} />
      <Notes study={study} view={view} />
      {!ending && <ForcedWin study={study} />}
      <Tables study={study} />
      <Explorer study={study} view={view} />
      {study.games.length > 1 && <Games study={study} />}
      <div class="buttons">
        <Button icon="share" onClick={() => setSharing(true)}>
          {t(say.kShare)}
        </Button>
        <Button icon="play" idle={!!ending} onClick={playOn}>
          {t(say.kPlayFromHere)}
        </Button>
        <ScreenLink screen={RECENT} icon="clock">
          {t(say.kRecent)}
        </ScreenLink>
      </div>
      <Load study={study} onLink={goTo} />
      {isSharing && (
        <Share
          link={linkTo(study.line, { ply: saved.path.length })}
          fen={view.fen}
          writePgn={writePgn}
          onClose={() => setSharing(false)}
        />
      )}
    </Screen>
  );
}
