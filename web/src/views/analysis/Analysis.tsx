import { useEffect, useState } from "preact/hooks";
import * as say from "#catalogue";
import { referee } from "../../engine/engine";
import { linkTo, sitDownTo } from "../../state/link";
import { useModel } from "../../state/model";
import { storageFails } from "../../state/storage";
import { Study } from "../../state/study";
import { VARIANTS } from "../../state/topics";
import { t } from "../../text/language";
import { sideName } from "../../text/men";
import { numbered } from "../../text/records";
import { Board } from "../board/Board";
import { Button, ScreenLink } from "../common/Button";
import { Share } from "../common/Share";
import { RECENT } from "../Recent";
import { Advice } from "./Advice";
import { Games } from "./Games";
import { Load } from "./Load";
import { Moves, Notes } from "./Moves";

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
  const { view, saved, notice } = study;
  if (!view) return <p role="alert">{notice?.text}</p>;

  const [best] = study.adviser.lines;
  const { ending } = view;
  const whiteShare = ending ? 1 - (ending.winner ?? 0.5) : (best?.whiteShare ?? 0.5);
  const last = view.log.at(-1);
  const { record } = saved;
  const variant = VARIANTS.find(([name]) => name === record.game.name)?.[1];
  const standing = ending?.text ?? t(say.kTurnOf, sideName(view.turn, record.game.name));
  const writePgn = () => referee.ask("write", record.game, { record });
  const playOn = () => goTo(sitDownTo({ ...record.game, start: view.fen, moves: [] }, view.turn));
  return (
    <div class="screen analysis">
      <div class="stage">
        <div class="balance" aria-hidden="true">
          <i style={{ width: `${100 * whiteShare}%` }} />
        </div>
        <Board
          view={view}
          bottomSeat={saved.flipped ? 1 : 0}
          mayMove
          arrow={best?.line[0]?.move}
          onMove={(move) => study.move(move)}
        />
        <div class="toolbar">
          <Button icon="first" label={t(say.kToStart)} onClick={() => study.step(-Infinity)} />
          <Button
            icon="back"
            colour="sky"
            label={t(say.kStepBack)}
            onClick={() => study.step(-1)}
          />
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
      </div>
      <div class="side">
        {storageFails() && <p class="refusal">{t(say.kNotStored)}</p>}
        <Moves study={study} />
        <Advice study={study} />
        <Notes study={study} view={view} />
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
      </div>
      {isSharing && (
        <Share
          link={linkTo(study.line, saved.path.length)}
          fen={view.fen}
          writePgn={writePgn}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
