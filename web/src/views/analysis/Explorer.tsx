import * as say from "#catalogue";
import type { BoardView, ExploredMove } from "../../engine/questions";
import { EVERY_GAME, type Selection } from "../../state/explorer";
import type { Study } from "../../state/study";
import { t } from "../../text/language";
import { sideName } from "../../text/men";
import { Choices } from "../common/Choices";
import { Line } from "./Line";
import { Proven } from "./Proven";

const SHOWN_PLIES = 10;

function Verdict({ verdict }: Pick<ExploredMove, "verdict">) {
  if (!verdict) return <span class="unproven none" />;
  const { kind, text, score } = verdict;
  if (kind !== "estimate" && kind !== "published") return <Proven result={kind} />;
  return (
    <span class="unproven" title={text}>
      {score ? `≈ ${score}` : t(say.kPublishedMove)}
    </span>
  );
}

function Results({ games, results }: ExploredMove) {
  return (
    <small class="aside results">
      <span class="shares" aria-hidden="true">
        {results.map((count, place) => (
          <i key={place} style={{ width: `${(100 * count) / games}%` }} />
        ))}
      </span>
      {t(say.kPlayedInGames, games, ...results)}
    </small>
  );
}

function Branch({ size, nodes }: ExploredMove) {
  const parts = [size && t(say.kSizeOfProof, size), nodes && t(say.kNodesOfMove, nodes)];
  return <small class="aside branch">{parts.filter(Boolean).join(" · ")}</small>;
}

export function Explorer({ study, view }: { study: Study; view: BoardView }) {
  const { explorer } = study;
  const { moves, isStale, owner, selection, browsed } = explorer;
  if (moves.length === 0 && selection === EVERY_GAME) {
    return isStale ? <section class="explorer" aria-busy={true} hidden /> : null;
  }
  const hasEstimates = moves.some(({ verdict }) => verdict?.score);
  return (
    <section class="card explorer" aria-busy={isStale}>
      <h2>{t(say.kExplorerHeading)}</h2>
      <p class="aside">
        {t(say.kFromMoversSide, sideName(view.turn, view.game.name))}{" "}
        {hasEstimates && t(say.kEstimatesAreNoProofs)} {browsed && t(say.kBrowsing, browsed)}
      </p>
      <ol class="listed-moves">
        {moves.map((each) => {
          const { line, verdict, games } = each;
          return (
            <li key={line[0]?.move}>
              <Verdict verdict={verdict} />
              <Line
                moves={line.slice(0, SHOWN_PLIES)}
                onChoice={(plies) => isStale || study.follow(line.slice(0, plies), plies)}
              />
              {verdict && !verdict.score && <small class="aside source">{verdict.text}</small>}
              {(each.size || each.nodes) && <Branch {...each} />}
              {games > 0 && <Results {...each} />}
            </li>
          );
        })}
      </ol>
      {study.games.length === 0 && <p class="aside">{t(say.kLoadYourGames)}</p>}
      {owner && (
        <Choices<Selection>
          label={t(say.kCountedGames)}
          options={[
            [EVERY_GAME, t(say.kAllOfTheFile)],
            ["White", t(say.kPlayerAsWhite, owner)],
            ["Black", t(say.kPlayerAsBlack, owner)],
          ]}
          value={selection}
          onChange={(chosen) => explorer.select(chosen)}
        />
      )}
    </section>
  );
}
