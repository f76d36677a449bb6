import { useEffect, useState } from "preact/hooks";
import * as say from "#catalogue";
import { Engine } from "../../engine/engine";
import type { Explanation, Game } from "../../engine/questions";
import { capitalised, reasonOf, t } from "../../text/language";
import { Button } from "../common/Button";
import { BinaryColumns, Dots, PairedGroups } from "./Columns";

/** Its own, because the explanation stays open while the computer thinks. */
const explainer = new Engine();

function Rounds({ way, left, round }: { way: number; left: number; round: number }) {
  return (
    <figure>
      <figcaption>{t(say.kRounds, round, left)}</figcaption>
      <div class="rounds" aria-hidden="true" style={{ "--across": Math.min(round, 11) }}>
        {left > 0 && (
          <span class="group alone" data-pair="!" style={{ "--across": Math.min(left, 11) }}>
            <Dots count={left} />
          </span>
        )}
        {Array.from({ length: (way - left) / round }, (_, each) => (
          <span key={each} class="group colour1">
            <Dots count={round} />
          </span>
        ))}
      </div>
    </figure>
  );
}

function Reasons({ why, name }: { why: Explanation; name: string }) {
  const [first] = why.rows;
  const rowName = (row: number) =>
    why.round ? t(say.kWayLeft) : t(name === "circle" ? say.kRow : say.kHeap, row + 1);
  return (
    <>
      <p class={why.wins ? "verdict wins" : "verdict"}>
        {why.verdict} {why.best}.
      </p>
      {why.round && first && <Rounds way={first.size} left={first.value} round={why.round} />}
      <div class="pictures">
        <BinaryColumns why={why} rowName={rowName} />
        {why.rows.some((row) => row.value > 0) && <PairedGroups why={why} rowName={rowName} />}
      </div>
      {!why.decides && <p class="aside">{t(say.kColumnsDoNotDecide)}</p>}
      {why.paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}

export function WhyButton({
  isOpen,
  onChange,
}: {
  isOpen: boolean;
  onChange: (isOpen: boolean) => void;
}) {
  return (
    <Button icon="why" colour="plum" pressed={isOpen} onClick={() => onChange(!isOpen)}>
      {t(say.kWhy)}
    </Button>
  );
}

export function Why({ game }: { game: Game }) {
  const [found, setFound] = useState<{ game: Game; why?: Explanation; problem?: string }>();
  useEffect(() => {
    explainer.ask("explain", game, {}).then(
      (why) => setFound({ game, why }),
      (problem) => setFound({ game, problem: `${capitalised(reasonOf(problem))}.` }),
    );
    return () => explainer.interrupt();
  }, [game]);
  return (
    <section class="card why" aria-label={t(say.kWhy)} aria-busy={found?.game !== game}>
      <h2>{t(say.kWhy)}</h2>
      {found?.why ? (
        <Reasons why={found.why} name={game.name} />
      ) : (
        <p>{found?.problem ?? t(say.kThinking)}</p>
      )}
    </section>
  );
}
