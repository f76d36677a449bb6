// The games in the order to learn them, and the house rules that the page offers for each.
import type { Message } from "#catalogue";
import * as say from "#catalogue";
import type { Game } from "../engine/questions";

export interface HouseRule {
  /** One of the engine's switches, or the game's `name` or `start`. */
  key: string;
  label: Message<0>;
  usual: string;
  /** Without choices the value is typed. */
  choices?: [value: string, label?: Message<0>][];
}

export interface Lesson {
  /** The engine's name for the game, and the page's address. */
  name: string;
  isNim: boolean;
  title: Message<0>;
  line: Message<0>;
  rules: HouseRule[];
}

function choice(key: string, label: Message<0>, options: [string, Message<0>][]): HouseRule {
  return { key, label, usual: options[0]?.[0] ?? "", choices: options };
}

function menUpTo(most: number, label: Message<0>): HouseRule {
  const choices = Array.from({ length: most }, (_, less): [string] => [String(less + 1)]);
  return { key: "men", label, usual: String(most), choices };
}

const typed = (key: string, label: Message<0>, usual: string): HouseRule => ({ key, label, usual });

const lastMove = choice("misere", say.kLastMoveRule, [
  ["0", say.kWinsChoice],
  ["1", say.kLoses],
]);

const counting = (step: string, target: string): HouseRule[] => [
  typed("max", say.kLargestStepRule, step),
  typed("target", say.kTargetRule, target),
  typed("start", say.kFirstCountRule, "0"),
  typed("players", say.kPlayersRule, "2"),
];

function nim(name: string, title: Message<0>, line: Message<0>, rules: HouseRule[]): Lesson {
  return { name, isNim: true, title, line, rules };
}

export const NIM_LESSONS = [
  nim("take", say.kTakeGame, say.kTakeLine, [
    typed("start", say.kCounters, "15"),
    typed("max", say.kLargestStepRule, "3"),
    lastMove,
  ]),
  nim("21", say.kTwentyOneGame, say.kTwentyOneLine, counting("3", "21")),
  nim("100", say.kHundredGame, say.kHundredLine, counting("10", "100")),
  nim("heaps", say.kHeapsGame, say.kHeapsLine, [typed("start", say.kHeapsRule, "3 5 7"), lastMove]),
  nim("circle", say.kCircleGame, say.kCircleLine, [typed("start", say.kRingRule, "12"), lastMove]),
  nim("grundy", say.kGrundyGame, say.kGrundyLine, [typed("start", say.kHeapsRule, "9"), lastMove]),
  nim("candy", say.kCandyGame, say.kCandyLine, [typed("start", say.kHeapsRule, "3 5 7")]),
];

const RABBIT: Lesson = {
  name: "rabbit",
  isNim: false,
  title: say.kRabbitGame,
  line: say.kRabbitLine,
  rules: [menUpTo(4, say.kHounds)],
};

const PAWN_WAR: Lesson = {
  name: "pawnwar",
  isNim: false,
  title: say.kPawnWar,
  line: say.kPawnWarLine,
  rules: [
    menUpTo(8, say.kPawnsRule),
    choice("EnPassant", say.kEnPassantRule, [
      ["true", say.kYes],
      ["false", say.kNo],
    ]),
    choice("Stuck", say.kStuckRule, [
      ["loses", say.kLoses],
      ["draws", say.kDraws],
    ]),
  ],
};

const LOSING_VARIANTS: [string, Message<0>][] = [
  ["antichess", say.kAntichess],
  ["giveaway", say.kGiveaway],
  ["suicide", say.kSuicide],
];

const LOSING_CHESS: Lesson = {
  name: "antichess",
  isNim: false,
  title: say.kLosingChess,
  line: say.kLosingChessLine,
  rules: [
    choice("name", say.kVariantRule, LOSING_VARIANTS),
    choice("shuffle", say.kShuffleRule, [
      ["no", say.kNo],
      ["yes", say.kYes],
    ]),
    choice("Promotion", say.kPromotionRule, [
      ["any", say.kAnyPiece],
      ["file", say.kPieceOfFile],
    ]),
    choice("BlockedPawn", say.kBlockedPawnRule, [
      ["stays", say.kStays],
      ["swap", say.kSwaps],
    ]),
  ],
};

export const BOARD_LESSONS = [RABBIT, PAWN_WAR, LOSING_CHESS];
export const LESSONS = [...NIM_LESSONS, ...BOARD_LESSONS];

export const VARIANTS: [string, Message<0>][] = [
  ...LOSING_VARIANTS,
  [PAWN_WAR.name, PAWN_WAR.title],
  [RABBIT.name, RABBIT.title],
];

/** The name must be one that the engine has given or taken. */
export function lessonOf(game: Game): Lesson {
  return LESSONS.find((lesson) => lesson.name === game.name) ?? LOSING_CHESS;
}

export function ruleValue(game: Game, { key, usual }: HouseRule): string {
  if (key === "shuffle" && key in game.switches) return "yes";
  return (key === "name" || key === "start" ? game[key] : game.switches[key]) || usual;
}

const SHUFFLED_STARTS = 960;

/** If the back ranks are shuffled, each game gets new ones. */
export function reshuffled(game: Game): Game {
  if (!("shuffle" in game.switches)) return game;
  const shuffle = String(Math.floor(Math.random() * SHUFFLED_STARTS));
  return { ...game, switches: { ...game.switches, shuffle } };
}

/** A game at its start. Rules that are left out are the usual ones. */
export function gameWith(lesson: Lesson, values: Record<string, string> = {}): Game {
  const game: Game = { name: lesson.name, switches: {}, start: "", moves: [] };
  for (const { key, usual } of lesson.rules) {
    const value = values[key]?.trim() ?? usual;
    if (key === "name" || key === "start") game[key] = value;
    else if (value !== usual) game.switches[key] = value;
  }
  return reshuffled(game);
}
