import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "#catalogue";
import { picture } from "../../art/pictures";
import type { View } from "../../engine/questions";
import type { Table } from "../../state/table";
import { TOPICS } from "../../state/topics";
import { t } from "../../text/language";
import { Button, Icon } from "../common/Button";
import { moverName, seatName } from "./names";

function headline(table: Table, { ending, turn }: View): string {
  const isAlone = table.ownSeat !== undefined;
  if (!ending) {
    if (table.isComputersTurn) return t(say.kThinking);
    return isAlone ? t(say.kYourTurn) : t(say.kTurnOf, seatName(table, turn));
  }
  if (ending.winner === null) return t(say.kItIsADraw);
  if (ending.winner === table.ownSeat) return t(say.kYouWin);
  return t(say.kWinnerIs, seatName(table, ending.winner));
}

function details(table: Table, view: View): string {
  const last = view.log.at(-1);
  const isAsked = view.kind === "board" && !table.isComputersTurn;
  const sentences = [
    last && t(say.kPlayed, moverName(table, view.log.length - 1), last.words),
    isAsked && view.mustCapture && t(say.kMustCapture),
    isAsked && view.mustSwap && t(say.kMustSwap),
    view.ending?.text,
    table.wasWinCertain && t(say.kWinWasCertain),
  ];
  return sentences.filter(Boolean).join(" ") || (view.rules[0] ?? "");
}

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 40 }, (_, piece) => (
        <i
          key={piece}
          class={`colour${piece % 5}`}
          style={{ left: `${(piece * 37) % 100}%`, animationDelay: `${(piece * 53) % 900}ms` }}
        />
      ))}
    </div>
  );
}

/** Whose turn it is, what was refused, and how the game ended. */
export function Status({ table, view }: { table: Table; view: View }) {
  const bubble = useRef<HTMLDivElement>(null);
  const news = view.ending?.text ?? (table.notice?.tone === "refusal" && table.notice);
  useLayoutEffect(() => {
    if (news) bubble.current?.scrollIntoView({ block: "nearest" });
  }, [news]);
  const winner = view.ending?.winner ?? null;
  const isWon = table.isWonByPerson;
  const next = TOPICS[TOPICS.indexOf(table.topic) + 1];
  const speaker = isWon
    ? "cup"
    : table.isComputersTurn || (winner !== null && table.ownSeat !== undefined)
      ? "robot"
      : "rabbit";
  return (
    <div ref={bubble} class={`status ${view.ending ? "ending" : ""} ${table.notice?.tone ?? ""}`}>
      <img src={picture(speaker)} alt="" />
      <p role="status">
        <strong>{headline(table, view)}</strong> {table.notice?.text ?? details(table, view)}
      </p>
      {view.ending && (
        <div class="buttons">
          <Button colour="leaf" icon="again" onClick={() => table.restart()}>
            {t(say.kPlayAgain)}
          </Button>
          {isWon && next && (
            <a class="button" href={`#${next.name}`}>
              {t(say.kNextStep, t(next.title))}
              <Icon name="forward" />
            </a>
          )}
        </div>
      )}
      {isWon && <Confetti />}
    </div>
  );
}
