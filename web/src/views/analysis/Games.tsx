import { useMemo } from "preact/hooks";
import * as say from "#catalogue";
import type { Study } from "../../state/study";
import { t } from "../../text/language";
import { detailsOf, titleOf } from "../../text/records";
import { useFollowing } from "../common/scrolling";

/** Buttons and not a menu, which would take the arrow keys from the moves. */
export function Games({ study }: { study: Study }) {
  const { games } = study;
  const current = useMemo(() => study.gameIndex, [study.saved, study.loading, games]);
  const list = useFollowing<HTMLOListElement>("[aria-current=true]", [current, games]);
  const items = useMemo(
    () =>
      games.map((game, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={index === current}
            onClick={() => study.chooseGame(index)}
          >
            <b>{`${index + 1}. ${titleOf(game)}`}</b>
            <small>{detailsOf(game, game.plies)}</small>
          </button>
        </li>
      )),
    [games, current],
  );
  return (
    <section class="card">
      <h2>{t(say.kGamesOfFile)}</h2>
      <ol ref={list} class="entries games">
        {items}
      </ol>
    </section>
  );
}
