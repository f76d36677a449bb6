import type { Move } from "../../engine/questions";
import { numbered } from "../../text/records";

interface Props {
  moves: Move[];
  /** It counts the moves of this line, from 1. */
  onChoice: (plies: number) => void;
}

/** Only the first move is a stop for the Tab key; the arrow keys do the rest. */
export function Line({ moves, onChoice }: Props) {
  return (
    <span class="line">
      {moves.map((move, index) => (
        <button
          key={index}
          type="button"
          tabIndex={index === 0 ? 0 : -1}
          onClick={() => onChoice(index + 1)}
        >
          {numbered(move, index === 0)}
        </button>
      ))}
    </span>
  );
}
