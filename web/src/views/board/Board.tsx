import { GChessBoardElement, type MoveEndEvent, type Square } from "gchessboard";
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ANIMAL_LETTERS } from "../../art/pictures";
import type { BoardView } from "../../engine/questions";
import { pieceOf, seatOf } from "../../text/men";
import { keepLabelled, type Mark } from "./labels";
import { Promotion } from "./Promotion";

// The library has no variable for these.
const INNER_STYLE = `.wrapper.inside > .coords > .coord:is(.light, .dark) { color: #33284dc0; font-weight: 800 }
  [data-square]:focus { box-shadow: none }
  [data-square]:focus-visible::after { content: ""; position: absolute; inset: 0; border: 4px solid var(--ink) }`;

const TAP_TO_CLICK_MILLISECONDS = 250;

const from = (move: string) => move.slice(0, 2) as Square;
const to = (move: string) => move.slice(2, 4) as Square;

/** The top row's squares of the rabbit's own colour. */
function carrotSquares({ men }: BoardView): string[] {
  const shade = (square: string) => (square.charCodeAt(0) + square.charCodeAt(1)) % 2;
  const rabbit = Object.keys(men).find((square) => men[square] === "R") ?? "a1";
  return [..."abcdefgh"]
    .map((file) => `${file}8`)
    .filter((square) => shade(square) === shade(rabbit));
}

function marksOf(view: BoardView, legal: string[], picked?: string): [string, Mark][] {
  const all = (squares: string[], mark: Mark) =>
    [...new Set(squares)].map((square): [string, Mark] => [square, mark]);
  const targets = legal.filter((move) => from(move) === picked).map(to);
  return [
    ...all(view.last ? [from(view.last), to(view.last)] : [], "last"),
    ...all(view.game.name === "rabbit" ? carrotSquares(view) : [], "carrot"),
    ...all(picked ? [picked] : [], "picked"),
    ...all(
      targets.length > 0 ? [] : legal.map(from),
      view.mustCapture || view.mustSwap ? "forced" : "movable",
    ),
    ...all(targets, "target"),
  ];
}

interface Props {
  view: BoardView;
  bottomSeat: number;
  mayMove: boolean;
  arrow?: string;
  /** Also gets the moves that aren't legal, so that the engine can say why. */
  onMove: (move: string) => Promise<void>;
}

export function Board({ view, bottomSeat, mayMove, arrow, onMove }: Props) {
  const element = useRef<GChessBoardElement>(null);
  const [picked, setPicked] = useState<string>();
  const [promotions, setPromotions] = useState<string[]>();
  // The library moves a man before the engine has answered, and is set right afterwards.
  const [answers, setAnswers] = useState(0);
  const tappedAt = useRef(-Infinity);
  const legal = mayMove ? view.legal : [];
  const marks = marksOf(view, legal, picked);

  const putDown = () => {
    element.current?.cancelMove();
    setPicked(undefined);
  };
  const send = (move: string) => onMove(move).then(() => setAnswers((count) => count + 1));

  const finish = (event: CustomEvent<MoveEndEvent>) => {
    const { from: start, to: end } = event.detail;
    const moves = legal.filter((move) => move.startsWith(start + end));
    setPicked(undefined);
    if (moves.length === 1 && moves[0]) return void send(moves[0]);
    event.preventDefault();
    // The library is still in the middle of the move.
    queueMicrotask(() => {
      putDown();
      const man = view.men[end];
      if (moves.length > 1) setPromotions(moves);
      else if (man && seatOf(man) === view.turn) element.current?.startMove(end);
      else void onMove(start + end);
    });
  };

  useLayoutEffect(() => {
    if (!(element.current instanceof GChessBoardElement)) return;
    element.current.customPieceTypes = ANIMAL_LETTERS;
    element.current.interactive = true;
    element.current.shadowRoot?.append(
      Object.assign(document.createElement("style"), { textContent: INNER_STYLE }),
    );
    if (matchMedia("(prefers-reduced-motion: reduce)").matches)
      element.current.animationDuration = 0;
  }, []);

  useLayoutEffect(() => {
    const board = element.current;
    if (!board) return;
    const orientation = bottomSeat === 0 ? "white" : "black";
    if (board.orientation !== orientation) board.orientation = orientation;
    const men = Object.entries(view.men);
    board.position = Object.fromEntries(men.map(([at, man]) => [at, pieceOf(man, view.game.name)]));
    putDown();
    setPromotions(undefined);
  }, [view.fen, view.game.name, bottomSeat, answers]);

  useLayoutEffect(() => {
    if (element.current)
      element.current.arrows = arrow ? [{ from: from(arrow), to: to(arrow) }] : [];
  }, [arrow]);

  useLayoutEffect(() => {
    const root = element.current?.shadowRoot;
    return root ? keepLabelled(root, view, marks) : undefined;
  });

  const properties = {
    ref: element,
    onmovestart: (event: CustomEvent<{ from: string }>) => setPicked(event.detail.from),
    onmovecancel: () => setPicked(undefined),
    onmoveend: finish,
    // The click that follows a tap would put the man down again. The library shuts it out with a
    // timer, which an earlier tap's timer or a busy device can end too soon.
    onPointerUp: (event: PointerEvent) => {
      tappedAt.current = event.timeStamp;
    },
    onClickCapture: (event: MouseEvent) => {
      if (event.timeStamp - tappedAt.current < TAP_TO_CLICK_MILLISECONDS) event.stopPropagation();
    },
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && putDown(),
  };
  const choose = (move?: string) => {
    setPromotions(undefined);
    if (move) void send(move);
  };
  return (
    <div class={`board ${view.game.name}`} data-fen={view.fen}>
      {h(
        "g-chess-board",
        properties,
        marks.map(([square, mark]) => (
          <i
            key={square + mark}
            slot={square}
            class={`${mark} ${view.men[square] ? "taken" : ""}`}
          />
        )),
      )}
      {promotions && <Promotion moves={promotions} seat={view.turn} onChoice={choose} />}
    </div>
  );
}
