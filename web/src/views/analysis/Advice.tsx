import * as say from "#catalogue";
import { FIRST_PROOF_SECONDS, LONGEST_PROOF_SECONDS } from "../../state/adviser";
import type { Study } from "../../state/study";
import { currentLanguage, t } from "../../text/language";
import { sideName } from "../../text/men";
import { Button } from "../common/Button";
import { Line } from "./Line";

export function ForcedWin({ study }: { study: Study }) {
  const { adviser } = study;
  const { attempt } = adviser;
  const result = attempt?.result;
  const isRunning = attempt && !result;
  const failed = result && !result.proven;
  const verdict = () => {
    if (!result) return "";
    if (!result.proven) return t(say.kNothingProven, attempt.seconds);
    if (result.winner === null) return t(say.kNoForcedWin);
    return t(say.kForcedWin, sideName(result.winner, study.position.name));
  };
  const seconds = failed
    ? Math.min(4 * attempt.seconds, LONGEST_PROOF_SECONDS)
    : FIRST_PROOF_SECONDS;
  return (
    <section class="card proof">
      <Button
        icon={isRunning ? "close" : "search"}
        colour="plum"
        onClick={() => (isRunning ? adviser.stopProving() : adviser.prove(seconds))}
      >
        {t(isRunning ? say.kStop : failed ? say.kLookLonger : say.kFindForcedWin)}
      </Button>
      {isRunning && <p>{t(say.kSolving, attempt.nodes.toLocaleString(currentLanguage()))}</p>}
      <p role="status" class="verdict">
        {verdict()}
      </p>
      {result?.proven && (
        <Line moves={result.line} onChoice={(plies) => study.follow(result.line, plies)} />
      )}
    </section>
  );
}

export function Advice({ study }: { study: Study }) {
  const { lines } = study.adviser;
  const ending = study.view?.ending;
  return (
    <section class="card advice" aria-label={t(say.kBestLines)}>
      <h2>
        {t(say.kBestLines)} {lines[0] && <small>{t(say.kDepth, lines[0].depth)}</small>}
      </h2>
      <ol class="best-lines">
        {ending && <li class="verdict">{ending.text}</li>}
        {lines.map(({ rank, score, whiteShare, line }) => (
          <li key={rank}>
            <b class={whiteShare < 0.5 ? "score black" : "score"}>{score}</b>
            <Line moves={line.slice(0, 12)} onChoice={(plies) => study.follow(line, plies)} />
          </li>
        ))}
      </ol>
    </section>
  );
}
