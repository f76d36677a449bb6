// What the page can ask the engine, and what the C++ in web/bridge answers.

/** Any game, from its start. An empty `start` is the usual one. */
export interface Game {
  name: string;
  switches: Record<string, string>;
  start: string;
  moves: string[];
}

/** Seats are numbered from 0 in the order of play; on a board, White is 0. */
export interface Move {
  move: string;
  text: string;
  /** As a learner says it. */
  words: string;
  number: number;
  seat: number;
  /** In Nim, the counters that it takes or splits off. */
  heap?: number;
  places?: number[];
}

interface CommonView {
  seats: number;
  turn: number;
  legal: string[];
  log: Move[];
  rules: string[];
  /** `wasCertain` if no move of the winner's could have lost. */
  ending: { winner: number | null; text: string; wasCertain?: boolean } | null;
}

export interface BoardView extends CommonView {
  kind: "board";
  /** With its name and moves in their standard spelling. */
  game: Game;
  /** Whether it starts where its rules say, which may be with fewer men or shuffled ones. */
  hasUsualStart: boolean;
  fen: string;
  /** FEN letters by square. */
  men: Record<string, string>;
  last: string | null;
  mustCapture: boolean;
  mustSwap: boolean;
  /** Who is to win an exercise that starts here, and what a diagram can't show. */
  task: string;
}

export interface NimView extends CommonView {
  kind: "nim";
  /** The heaps; or the count; or for a ring, 1 for each counter and 0 for each gap. */
  position: number[];
  target: number;
  taken: number[];
  howToType: string;
  /** In its standard spelling. */
  start: string;
}

export type View = BoardView | NimView;

export interface Explanation {
  wins: boolean;
  verdict: string;
  best: string;
  paragraphs: string[];
  columns: { size: number; odd: boolean }[];
  /** A cell is null without that group, 0 for one without a partner, or else its pair's number. */
  rows: { size: number; value: number; cells: (number | null)[] }[];
  sum: number;
  round: number | null;
  decides: boolean;
}

export interface BestLine {
  rank: number;
  depth: number;
  score: string;
  whiteShare: number;
  line: Move[];
}

export interface Proof {
  proven: boolean;
  winner: number | null;
  nodes: number;
  line: Move[];
}

/** What a record may say of a move. `--` is a null move. */
export interface Annotated extends Partial<Move> {
  move: string;
  glyphs?: number[];
  comments?: string[];
  /** Played instead of this move. */
  variations?: Line[];
}

export interface Line {
  /** Before the first move. */
  comments?: string[];
  moves: Annotated[];
  /** Behind a variation's closing bracket. */
  afterword?: string[];
}

/** What a PGN holds. The engine needs only each `move`, and adds the rest of a Move. */
export interface GameRecord {
  /** The rules and the start, without moves. */
  game: Game;
  tags: { name: string; value: string }[];
  result: string;
  line: Line;
}

/** One of a text's several games. Its moves are not spelt. */
export interface ListedGame {
  record: GameRecord;
  /** Its first moves, by language. */
  opening: Record<string, string>;
  warnings: string[];
}

export interface Reading {
  /** The first game. */
  record: GameRecord;
  warnings: string[];
}

/** For the side that makes the move. */
export interface ExploredMove {
  /** It starts with the move. */
  line: Move[];
  /** Null if only the games have the move. Only an estimate has a score. */
  verdict: {
    kind: "win" | "draw" | "loss" | "published" | "estimate";
    text: string;
    score?: string;
  } | null;
  /** From the file that is being browsed: the moves of its proof, and the work that it has had. */
  size: string | null;
  nodes: string | null;
  games: number;
  results: [wins: number, draws: number, losses: number];
}

export interface Edge {
  move: string;
  /** A node's number. */
  to: number;
  comments: string[];
}

/** A repertoire's positions, each once however it is reached. */
export interface Graph {
  starts: { game: Game; node: number }[];
  nodes: { key: string; isLearners: boolean; edges: Edge[] }[];
}

export type Aim = "win" | "hold";

/** For the side that makes the move. `wdl` and `plies` are as `misere tb probe` gives them. */
export interface TableMove {
  move: Move;
  wdl: number;
  plies: number;
  /** False if a repetition further ahead may change it. */
  isSure: boolean;
}

export interface Judgement {
  /** Null if neither could be proven. */
  isRight: boolean | null;
  /** The toughest defence, or the refutation. */
  replies: Move[];
}

interface Question<Details, Answer, Progress = never> {
  details: Details;
  answer: Answer;
  progress: Progress;
}

export interface Questions {
  view: Question<{ ply?: number }, View>;
  /** Gives a legal move's standard spelling, and refuses any other with the reason. */
  try: Question<{ move: string }, string>;
  choose: Question<{ level: number; milliseconds: number }, Move>;
  explain: Question<object, Explanation>;
  analyse: Question<{ lines: number; milliseconds: number }, number, BestLine>;
  solve: Question<{ milliseconds: number }, Proof, number>;
  /** The best first, and none if no table suits. Null if the tables take longer; the work is kept. */
  probe: Question<{ milliseconds?: number }, TableMove[] | null>;
  /** The game gives the rules for a text that names none. If the text has several, each is told. */
  read: Question<{ text: string }, Reading, ListedGame>;
  /** Checks the moves, and spells them in the player's language. */
  complete: Question<{ record: GameRecord }, GameRecord>;
  write: Question<{ record: GameRecord }, string>;
  /** The games that this worker's `explore` counts from now on. */
  keep: Question<{ records: GameRecord[] }, number>;
  /** A proof or a checkpoint, which this worker's `explore` shows from now on. Gives its root. */
  browse: Question<{ file: Uint8Array; name: string }, Game>;
  /** The moves that the book, that file or those games have, in the book's order. */
  explore: Question<object, ExploredMove[]>;
  /** The book's repertoire from the game's position, as PGN. */
  repertoire: Question<{ seat: number; lines: number }, string>;
  /** Of all the text's games, for a learner in that seat. The rules are as for `read`. */
  graph: Question<
    { text: string; seat: number },
    { graph: Graph; name: string; warnings: string[] }
  >;
  /** The game gives the rules. */
  exercises: Question<{ level: number; count: number; seed: number }, Game[], number>;
  endings: Question<{ material: string; aim: Aim; level: number; seed: number }, Game[], number>;
  /** The worksheet and its key, as HTML with its style. */
  sheet: Question<{ games: Game[]; level?: number; seed?: number }, string>;
  /** Whether the side to move can force a win, or null if that is not quickly proven. */
  wins: Question<object, boolean | null>;
  /** Of the game's last move. With an aim, the tables judge and reply. */
  judge: Question<{ aim?: Aim }, Judgement>;
  perft: Question<{ depth: number }, number>;
  bench: Question<object, string>;
}

export type Reply =
  { progress: unknown } | { answer: unknown } | { error: string } | { crash: string };
