import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { referee } from "../../engine/engine";
import type { View } from "../../engine/questions";
import { pgnRecordOf, recordOf } from "../../state/comments";
import { analyse, linkTo } from "../../state/link";
import { useModel } from "../../state/model";
import { practiceScreen } from "../../state/practice";
import { Table } from "../../state/table";
import type { Topic } from "../../state/topics";
import { t } from "../../text/language";
import { Button, ScreenLink } from "../common/Button";
import { Position } from "../common/Position";
import { Screen } from "../common/Screen";
import { Share } from "../common/Share";
import { useFollowing } from "../common/scrolling";
import { TypedMove } from "../common/TypedMove";
import { Why, WhyButton } from "../nim/Why";
import { RECENT } from "../Recent";
import { moverName } from "./names";
import { Seats } from "./Seats";
import { HouseRules, Players } from "./Settings";
import { Status } from "./Status";

function writePgn(table: Table): Promise<string> {
  const name = (seat: number) => ((table.ownSeat ?? seat) === seat ? "?" : "Misère");
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const date = day.map((part) => String(part).padStart(2, "0")).join(".");
  const record = recordOf(table.game, { Date: date, White: name(0), Black: name(1) });
  return referee.ask("write", record.game, { record: pgnRecordOf(record) });
}

function Log({ table, view }: { table: Table; view: View }) {
  const [isOpen, setOpen] = useState(false);
  const list = useFollowing<HTMLOListElement>("li:last-child", [view, isOpen]);
  return (
    <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t(say.kMovesHeading)}</summary>
      <ol ref={list} class="log">
        {view.log.map(({ text }, ply) => (
          <li key={ply}>{t(say.kPlayed, moverName(table, ply), text)}</li>
        ))}
      </ol>
      <TypedMove view={view} onMove={(text) => table.move(text)} />
    </details>
  );
}

export function Play({ topic }: { topic: Topic }) {
  const table = useModel(() => new Table(topic));
  const [showsWhy, setShowsWhy] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const { view, saved } = table;
  if (!view) return <p role="alert">{table.notice?.text}</p>;

  const bottomSeat = table.ownSeat ?? (saved.opponent === "computer" ? saved.seat : 0);
  const openAnalysis = () => {
    if (view.kind === "board")
      location.hash = analyse(view.game, view.log.length, bottomSeat === 1);
  };
  const stage = (
    <>
      <Seats table={table} view={view} />
      <Position contest={table} view={view} bottomSeat={bottomSeat} />
    </>
  );
  const desk = (
    <>
      <Status table={table} view={view} />
      <div class="toolbar">
        <Button icon="hint" colour="sun" idle={!!view.ending} onClick={() => table.hint()}>
          {t(say.kHintButton)}
        </Button>
        {topic.isNim && <WhyButton isOpen={showsWhy} onChange={setShowsWhy} />}
        <Button icon="undo" colour="sky" onClick={() => table.undo()}>
          {t(say.kUndoButton)}
        </Button>
        <Button icon="again" onClick={() => table.restart()}>
          {t(say.kNewGame)}
        </Button>
      </div>
      {showsWhy && <Why game={saved.game} />}
    </>
  );
  return (
    <Screen kind="play" stage={stage} desk={desk}>
      {table.hidesUnfinishedGame && (
        <Button icon="clock" onClick={() => table.goBackToEarlier()}>
          {t(say.kEarlierGame)}
        </Button>
      )}
      <section class="card">
        <h2>{t(say.kRulesHeading)}</h2>
        <p>{view.rules.join(" ")}</p>
      </section>
      <Players table={table} view={view} />
      <HouseRules table={table} />
      <Log table={table} view={view} />
      <div class="buttons">
        <Button icon="share" onClick={() => setSharing(true)}>
          {t(say.kShare)}
        </Button>
        {!topic.isNim && (
          <Button icon="search" onClick={openAnalysis}>
            {t(say.kAnalyseGame)}
          </Button>
        )}
        <ScreenLink screen={practiceScreen(topic.name)} icon="star">
          {t(say.kPractice)}
        </ScreenLink>
        <ScreenLink screen={RECENT} icon="clock">
          {t(say.kRecent)}
        </ScreenLink>
      </div>
      {isSharing && (
        <Share
          link={linkTo(saved.game, saved.opponent === "friend" ? { opponent: "friend" } : {})}
          {...(view.kind === "board" && { fen: view.fen, writePgn: () => writePgn(table) })}
          onClose={() => setSharing(false)}
        />
      )}
    </Screen>
  );
}
