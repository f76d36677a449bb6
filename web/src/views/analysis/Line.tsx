import type { Move } from "../../engine/questions";

interface Props {
  moves: Move[];
  /** These count the moves of this line, from 1. */
  current?: number;
  onChoice: (plies: number) => void;
}

export function numbered({ number, seat, text }: Move, isFirst = true): string {
  if (seat === 0) return `${number}. ${text}`;
  return isFirst ? `${number}… ${text}` : text;
}

/** Only the first move and the current one are stops for the Tab key; the arrow keys do the rest. */
export function Line({ moves, current, onChoice }: Props) {
  return (
    <span class="line">
      {moves.map((move, index) => (
        <button
          key={index}
          type="button"
          tabIndex={index === 0 || index + 1 === current ? 0 : -1}
          aria-current={index + 1 === current}
          onClick={() => onChoice(index + 1)}
        >
          {numbered(move, index === 0)}
        </button>
      ))}
    </span>
  );
}
