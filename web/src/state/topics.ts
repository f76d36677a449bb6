// The games in the order to learn them, and the house rules that the page offers for each.
import type { Message } from "#catalogue";
import * as say from "#catalogue";
import type { Game } from "../engine/questions";

export interface HouseRule {
  /** One of the engine's switches, or the game's `name` or `start`. */
  key: string;
  label: Message<0>;
  help: Message<0>;
  usual: string;
  /** Without choices the value is typed. */
  choices?: [value: string, label?: Message<0>][];
}

export interface Topic {
  /** The engine's name for the game, and the page's address. */
  name: string;
  isNim: boolean;
  title: Message<0>;
  line: Message<0>;
  rules: HouseRule[];
}

type Words = [label: Message<0>, help: Message<0>];

function choice(key: string, [label, help]: Words, options: [string, Message<0>][]): HouseRule {
  return { key, label, help, usual: options[0]?.[0] ?? "", choices: options };
}

function menUpTo(most: number, [label, help]: Words): HouseRule {
  const choices = Array.from({ length: most }, (_, less): [string] => [String(less + 1)]);
  return { key: "men", label, help, usual: String(most), choices };
}

function typed(key: string, [label, help]: Words, usual: string): HouseRule {
  return { key, label, help, usual };
}

const lastMove = choice(
  "misere",
  [say.kLastMoveRule, say.kLastMoveHelp],
  [
    ["0", say.kWinsChoice],
    ["1", say.kLoses],
  ],
);

const counting = (step: string, target: string): HouseRule[] => [
  typed("max", [say.kLargestStepRule, say.kLargestStepHelp], step),
  typed("target", [say.kTargetRule, say.kTargetHelp], target),
  typed("start", [say.kFirstCountRule, say.kFirstCountHelp], "0"),
  typed("players", [say.kPlayersRule, say.kPlayersHelp], "2"),
];

function nim(name: string, title: Message<0>, line: Message<0>, rules: HouseRule[]): Topic {
  return { name, isNim: true, title, line, rules };
}

export const NIM_TOPICS = [
  nim("take", say.kTakeGame, say.kTakeLine, [
    typed("start", [say.kCounters, say.kCountersHelp], "15"),
    typed("max", [say.kLargestStepRule, say.kLargestStepHelp], "3"),
    lastMove,
  ]),
  nim("21", say.kTwentyOneGame, say.kTwentyOneLine, counting("3", "21")),
  nim("100", say.kHundredGame, say.kHundredLine, counting("10", "100")),
  nim("heaps", say.kHeapsGame, say.kHeapsLine, [
    typed("start", [say.kHeapsRule, say.kHeapsHelp], "3 5 7"),
    lastMove,
  ]),
  nim("circle", say.kCircleGame, say.kCircleLine, [
    typed("start", [say.kRingRule, say.kRingHelp], "12"),
    lastMove,
  ]),
  nim("grundy", say.kGrundyGame, say.kGrundyLine, [
    typed("start", [say.kHeapsRule, say.kHeapsHelp], "9"),
    lastMove,
  ]),
  nim("candy", say.kCandyGame, say.kCandyLine, [
    typed("start", [say.kHeapsRule, say.kHeapsHelp], "3 5 7"),
  ]),
];

const RABBIT: Topic = {
  name: "rabbit",
  isNim: false,
  title: say.kRabbitGame,
  line: say.kRabbitLine,
  rules: [menUpTo(4, [say.kHounds, say.kHoundsHelp])],
};

const PAWN_WAR: Topic = {
  name: "pawnwar",
  isNim: false,
  title: say.kPawnWar,
  line: say.kPawnWarLine,
  rules: [
    menUpTo(8, [say.kPawnsRule, say.kPawnsHelp]),
    choice(
      "EnPassant",
      [say.kEnPassantRule, say.kEnPassantLesson],
      [
        ["true", say.kYes],
        ["false", say.kNo],
      ],
    ),
    choice(
      "Stuck",
      [say.kStuckRule, say.kStuckHelp],
      [
        ["loses", say.kLoses],
        ["draws", say.kDraws],
      ],
    ),
  ],
};

const LOSING_VARIANTS: [string, Message<0>][] = [
  ["antichess", say.kAntichess],
  ["giveaway", say.kGiveaway],
  ["suicide", say.kSuicide],
];

export const LOSING_CHESS: Topic = {
  name: "antichess",
  isNim: false,
  title: say.kLosingChess,
  line: say.kLosingChessLine,
  rules: [
    choice("name", [say.kVariantRule, say.kVariantHelp], LOSING_VARIANTS),
    choice(
      "shuffle",
      [say.kShuffleRule, say.kShuffleHelp],
      [
        ["no", say.kNo],
        ["yes", say.kYes],
      ],
    ),
    choice(
      "Promotion",
      [say.kPromotionRule, say.kPromotionHelp],
      [
        ["any", say.kAnyPiece],
        ["file", say.kPieceOfFile],
      ],
    ),
    choice(
      "BlockedPawn",
      [say.kBlockedPawnRule, say.kBlockedPawnHelp],
      [
        ["stays", say.kStays],
        ["swap", say.kSwaps],
      ],
    ),
  ],
};

export const BOARD_TOPICS = [RABBIT, PAWN_WAR, LOSING_CHESS];
export const TOPICS = [...NIM_TOPICS, ...BOARD_TOPICS];

export const VARIANTS: [string, Message<0>][] = [
  ...LOSING_VARIANTS,
  [PAWN_WAR.name, PAWN_WAR.title],
  [RABBIT.name, RABBIT.title],
];

/** The name must be one that the engine has given or taken. */
export function topicOf(game: Game): Topic {
  return TOPICS.find((topic) => topic.name === game.name) ?? LOSING_CHESS;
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

/** A game at its start. Rules that are left out or empty are the usual ones. */
export function gameWith(topic: Topic, values: Record<string, string> = {}): Game {
  const game: Game = { name: topic.name, switches: {}, start: "", moves: [] };
  for (const { key, usual } of topic.rules) {
    const value = values[key]?.trim() || usual;
    if (key === "name" || key === "start") game[key] = value;
    else if (value !== usual) game.switches[key] = value;
  }
  return reshuffled(game);
}
