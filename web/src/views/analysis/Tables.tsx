import * as say from "#catalogue";
import type { TableMove } from "../../engine/questions";
import type { Study } from "../../state/study";
import { t } from "../../text/language";
import { Line } from "./Line";
import { Proven } from "./Proven";

function detailsOf({ wdl, plies, isSure }: TableMove): string {
  const details = [
    Math.abs(wdl) === 2 && t(say.kTablePlies, plies),
    Math.abs(wdl) === 1 && t(say.kByFiftyMoves),
    !isSure && t(say.kUnlessRepeated),
  ];
  return details.filter(Boolean).join("; ");
}

export function Tables({ study }: { study: Study }) {
  const { moves } = study.prober;
  if (moves?.length === 0) return null;
  return (
    <section class="card tables">
      <h2>{t(say.kTablesHeading)}</h2>
      <p class="aside">{t(moves ? say.kTablesLine : say.kMakingTables)}</p>
      <ol class="listed-moves">
        {moves?.map((each) => (
          <li key={each.move.move}>
            <Proven result={each.wdl === 2 ? "win" : each.wdl === -2 ? "loss" : "draw"} />
            <Line moves={[each.move]} onChoice={() => study.follow([each.move], 1)} />
            <small class="aside">{detailsOf(each)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
