import { useEffect, useRef } from "preact/hooks";
import * as say from "#catalogue";
import type { BoardView } from "../../engine/questions";
import { type Study, sharedPlies } from "../../state/study";
import { t } from "../../text/language";
import { Button } from "../common/Button";
import { TypedMove } from "../common/TypedMove";
import { Line } from "./Line";

export function Moves({ study, view }: { study: Study; view: BoardView }) {
  const { game, sideLine, ply } = study.saved;
  const parting = sideLine ? sharedPlies(sideLine, game.moves) : game.moves.length;
  const note = ply <= parting ? study.record.notes[ply] : undefined;
  // Clocks and the like are for programs.
  const comment = note?.comment.replace(/\[%[^\]]*\]/g, "").trim();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [ply]);
  return (
    <section class="card">
      <h2>{t(say.kMovesHeading)}</h2>
      {study.record.title && <h3>{study.record.title}</h3>}
      <div ref={list} class="main-line">
        <Line
          moves={study.mainLine}
          current={ply <= parting ? ply : 0}
          onChoice={(plies) => study.goTo(plies)}
        />
      </div>
      {comment && <p class="comment">{comment}</p>}
      {note?.variations.map((line, index) => (
        <p key={index} class="variation">
          <Line moves={line} onChoice={(plies) => study.follow(line, plies)} />
        </p>
      ))}
      {sideLine && (
        <div class="variation side-line">
          <h3>{t(say.kSideLine)}</h3>
          <Line
            moves={view.log.slice(parting)}
            current={ply - parting}
            onChoice={(plies) => study.goTo(parting + plies, sideLine)}
          />
          <Button icon="undo" onClick={() => study.goTo(parting)}>
            {t(say.kBackToGame)}
          </Button>
        </div>
      )}
      <TypedMove view={view} onMove={(text) => study.move(text)} />
    </section>
  );
}
