import type { ComponentChildren } from "preact";
import * as say from "#catalogue";
import { picture } from "../../art/pictures";
import { recordOf } from "../../state/comments";
import { Drill } from "../../state/drill";
import { useModel } from "../../state/model";
import { ANALYSIS } from "../../state/recent";
import type { Repertoire } from "../../state/repertoires";
import type { Route } from "../../state/route";
import { dueTimeOf, KNOWN, NEW, standingOf } from "../../state/schedule";
import { glanceAt, studyOf } from "../../state/study";
import { t, whenOf } from "../../text/language";
import { numbered } from "../../text/records";
import { Button } from "../common/Button";
import { Position } from "../common/Position";
import { Screen } from "../common/Screen";
import { TypedMove } from "../common/TypedMove";

function wordsOf(drill: Drill, seat: number): [headline: string, details: string] {
  const { phase, notice, pointed, wasAlsoRight, view } = drill;
  const last = view?.log.at(-1);
  if (phase === "done")
    return [t(say.kLineIsDone), t(drill.hasMissed ? say.kLineComesBack : say.kNoSlip)];
  if (notice) return [t(notice.tone === "refusal" ? say.kNotThatMove : say.kYourTurn), notice.text];
  if (phase === "correcting")
    return wasAlsoRight
      ? [t(say.kAlsoRight), t(say.kKnownAlready, pointed?.words ?? "")]
      : [t(say.kNotInRepertoire), t(say.kRepertoirePlays, pointed?.words ?? "")];
  if (phase === "replying") return [t(say.kThinking), ""];
  const hasReplied = last && last.seat !== seat;
  return [
    t(say.kYourTurn),
    hasReplied ? t(say.kPlayed, t(say.kComputer), last.words) : t(say.kPlayYourMove),
  ];
}

function countsOf(route: Route): string {
  const cards = [...route.cards.values()];
  const standings = cards.map(standingOf);
  const [fresh = 0, known = 0] = [NEW, KNOWN].map(
    (wanted) => standings.filter((each) => each === wanted).length,
  );
  const counts = t(say.kDrillCounts, cards.length - fresh - known, fresh, known);
  if (known < cards.length) return counts;
  const next = cards.reduce((first, card) => Math.min(first, dueTimeOf(card)), Infinity);
  return `${counts} ${t(say.kNothingIsDue, whenOf(next))}`;
}

interface Props {
  repertoire: Repertoire;
  route: Route;
  goTo: (screen: string) => void;
  children: ComponentChildren;
}

export function DrillScreen({ repertoire: { name, seat }, route, goTo, children }: Props) {
  const drill = useModel(() => new Drill(route));
  const { view, phase, notice, game, remark } = drill;
  if (!view) return <div class="screen openings">{children}</div>;

  const [headline, details] = wordsOf(drill, seat);
  const isDone = phase === "done";
  const isWrong = phase === "correcting" && !drill.wasAlsoRight;
  const analyse = () => {
    glanceAt({ ...studyOf(recordOf(game), game.moves.length), flipped: seat === 1 });
    goTo(ANALYSIS);
  };
  const stage = (
    <>
      <h2 class="task-title">{name}</h2>
      <Position contest={drill} view={view} bottomSeat={seat} />
    </>
  );
  const desk = (
    <>
      <div class={`status ${isWrong ? "refusal" : (notice?.tone ?? "")}`}>
        <img src={picture(isDone ? "cup" : drill.isComputersTurn ? "robot" : "rabbit")} alt="" />
        <p role="status">
          <strong>{headline}</strong> {details}
        </p>
      </div>
      <div class="toolbar">
        <Button icon="hint" colour="sun" idle={drill.isComputersTurn} onClick={() => drill.hint()}>
          {t(say.kHintButton)}
        </Button>
        <Button icon="search" colour="sky" onClick={analyse}>
          {t(say.kAnalyseGame)}
        </Button>
        <Button icon="forward" colour={isDone ? "leaf" : undefined} onClick={() => drill.next()}>
          {t(say.kNextLine)}
        </Button>
      </div>
    </>
  );
  return (
    <Screen kind="openings" phase={phase} stage={stage} desk={desk}>
      <section class="card">
        <p class="verdict counts">{countsOf(route)}</p>
        {view.log.length > 0 && (
          <p class="played">{view.log.map((move, ply) => numbered(move, ply === 0)).join(" ")}</p>
        )}
        {remark && <p class="comment">{remark}</p>}
        <TypedMove view={view} onMove={(text) => drill.move(text)} />
      </section>
      {children}
    </Screen>
  );
}
