import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { referee } from "../../engine/engine";
import type { Lesson } from "../../state/lessons";
import { ANALYSIS, linkTo } from "../../state/link";
import { useModel } from "../../state/model";
import { storageFails, studySlot } from "../../state/storage";
import { studyOf } from "../../state/study";
import { Table } from "../../state/table";
import { t } from "../../text/language";
import { Board } from "../board/Board";
import { Button } from "../common/Button";
import { Share } from "../common/Share";
import { TypedMove } from "../common/TypedMove";
import { Counters } from "../nim/Counters";
import { Why } from "../nim/Why";
import { seatName } from "./names";
import { Seats } from "./Seats";
import { HouseRules, Players } from "./Settings";
import { Status } from "./Status";

function writePgn(table: Table): Promise<string> {
  const name = (seat: number) => (table.isPerson(seat) ? "?" : "Misère");
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const date = day.map((part) => String(part).padStart(2, "0")).join(".");
  return referee.ask("write", table.saved.game, {
    tags: { Date: date, White: name(0), Black: name(1) },
  });
}

export function Play({ lesson }: { lesson: Lesson }) {
  const table = useModel(() => new Table(lesson));
  const [showsWhy, setShowsWhy] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const { view, saved } = table;
  if (!view) return <p role="alert">{table.notice?.text}</p>;

  const bottomSeat = saved.opponent === "computer" ? saved.seat : 0;
  const analyse = () => {
    studySlot.write({ ...studyOf(saved.game), flipped: bottomSeat === 1 });
    location.hash = ANALYSIS;
  };
  return (
    <div class="screen">
      <div class="stage">
        <Seats table={table} view={view} />
        {view.kind === "nim" ? (
          <Counters table={table} view={view} />
        ) : (
          <Board
            view={view}
            bottomSeat={bottomSeat}
            mayMove={!table.isComputersTurn}
            arrow={table.pointed?.move}
            onMove={(move) => table.move(move)}
          />
        )}
      </div>
      <div class="side">
        <Status table={table} view={view} />
        <div class="toolbar">
          <Button icon="hint" colour="sun" idle={!!view.ending} onClick={() => table.hint()}>
            {t(say.kHintButton)}
          </Button>
          {lesson.isNim && (
            <Button
              icon="why"
              colour="plum"
              pressed={showsWhy}
              onClick={() => setShowsWhy(!showsWhy)}
            >
              {t(say.kWhy)}
            </Button>
          )}
          <Button icon="undo" colour="sky" onClick={() => table.undo()}>
            {t(say.kUndoButton)}
          </Button>
          <Button icon="again" onClick={() => table.restart()}>
            {t(say.kNewGame)}
          </Button>
        </div>
        {storageFails() && <p class="refusal">{t(say.kNotStored)}</p>}
        {showsWhy && <Why game={saved.game} />}
        <section class="card">
          <h2>{t(say.kRulesHeading)}</h2>
          <p>{view.rules.join(" ")}</p>
        </section>
        <Players table={table} view={view} />
        <HouseRules table={table} />
        <details class="card">
          <summary>{t(say.kMovesHeading)}</summary>
          <ol class="log">
            {view.log.map(({ seat, text }, ply) => (
              <li key={ply}>{t(say.kPlayed, seatName(table, seat), text)}</li>
            ))}
          </ol>
          <TypedMove view={view} onMove={(text) => table.move(text)} />
        </details>
        <div class="buttons">
          <Button icon="share" onClick={() => setSharing(true)}>
            {t(say.kShare)}
          </Button>
          {!lesson.isNim && (
            <Button icon="search" onClick={analyse}>
              {t(say.kAnalyseGame)}
            </Button>
          )}
        </div>
      </div>
      {isSharing && (
        <Share
          link={linkTo(saved.game)}
          {...(view.kind === "board" && { fen: view.fen, writePgn: () => writePgn(table) })}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
