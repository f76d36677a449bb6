import type { View } from "../../engine/questions";
import type { Contest } from "../../state/contest";
import { Board } from "../board/Board";
import { Counters } from "../nim/Counters";

interface Props {
  contest: Contest;
  view: View;
  bottomSeat: number;
}

/** The board or the counters, to make moves on. */
export function Position({ contest, view, bottomSeat }: Props) {
  if (view.kind === "nim") return <Counters contest={contest} view={view} />;
  return (
    <div class="position">
      <Board
        view={view}
        bottomSeat={bottomSeat}
        mayMove={!contest.isComputersTurn}
        arrow={contest.pointed?.move}
        onMove={(move) => contest.move(move)}
      />
    </div>
  );
}
