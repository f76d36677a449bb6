// Each game's lessons, in the order to take them, and the endings of losing chess.
import type { Message } from "#catalogue";
import * as say from "#catalogue";
import type { Aim } from "../engine/questions";

export interface Lesson {
  title: Message<0>;
  idea: Message<0>;
  start: string;
}

const lesson = (title: Message<0>, idea: Message<0>, start: string): Lesson => ({
  title,
  idea,
  start,
});

/** A draw counts as held after so many of the learner's moves. */
export const MOVES_TO_HOLD = 10;

export interface Endings {
  kind: Aim;
  /** Of men. */
  number: number;
  level: number;
  /** Each has many exercises of that level, and tables that a phone makes in a moment. */
  materials: string[];
}

export const ENDINGS: Endings[] = [
  { kind: "win", number: 2, level: 4, materials: ["KvR", "KvQ", "KvN"] },
  { kind: "win", number: 3, level: 5, materials: ["KRvK", "RRvK", "KNvR", "KBvN"] },
  { kind: "win", number: 4, level: 5, materials: ["KKKvR", "KRvKN", "KRRvK", "KRvKB"] },
  { kind: "hold", number: 3, level: 3, materials: ["KNvK", "KBvK", "KKvR", "KBvR", "KNvR"] },
  { kind: "hold", number: 4, level: 3, materials: ["KRvKR", "KRvKN", "KBvKN"] },
];

/** Every start is a win for the side to move. */
export const COURSES: Record<string, Lesson[]> = {
  take: [
    lesson(say.kTakeLesson1, say.kTakeIdea1, "3"),
    lesson(say.kTakeLesson2, say.kTakeIdea2, "6"),
    lesson(say.kTakeLesson3, say.kTakeIdea3, "11"),
  ],
  "21": [
    lesson(say.kTwentyOneLesson1, say.kTwentyOneIdea1, "17"),
    lesson(say.kTwentyOneLesson2, say.kTwentyOneIdea2, "13"),
    lesson(say.kTwentyOneLesson3, say.kTwentyOneIdea3, "5"),
  ],
  "100": [
    lesson(say.kHundredLesson1, say.kHundredIdea1, "93"),
    lesson(say.kHundredLesson2, say.kHundredIdea2, "82"),
    lesson(say.kHundredLesson3, say.kHundredIdea3, "62"),
  ],
  heaps: [
    lesson(say.kHeapsLesson1, say.kHeapsIdea1, "2 5"),
    lesson(say.kHeapsLesson2, say.kHeapsIdea2, "1 2 6"),
    lesson(say.kHeapsLesson3, say.kHeapsIdea3, "2 5 6"),
  ],
  circle: [
    lesson(say.kCircleLesson1, say.kCircleIdea1, "_...____"),
    lesson(say.kCircleLesson2, say.kCircleIdea2, "_.._....__"),
    lesson(say.kCircleLesson3, say.kCircleIdea3, "_.......__"),
  ],
  grundy: [
    lesson(say.kGrundyLesson1, say.kGrundyIdea1, "5"),
    lesson(say.kGrundyLesson2, say.kGrundyIdea2, "8 6"),
    lesson(say.kGrundyLesson3, say.kGrundyIdea3, "9"),
  ],
  candy: [
    lesson(say.kCandyLesson1, say.kCandyIdea1, "2 6"),
    lesson(say.kHeapsLesson3, say.kHeapsIdea3, "2 3 6"),
  ],
  rabbit: [
    lesson(say.kRabbitLesson1, say.kRabbitIdea1, "1h5h/8/3h1h2/2R5/8/8/8/8 w"),
    lesson(say.kRabbitLesson2, say.kRabbitIdea2, "8/8/8/h7/8/R1h5/5h2/2h5 b"),
    lesson(say.kRabbitLesson3, say.kRabbitIdea3, "8/8/5h2/4h3/1h6/4h3/3R4/8 b"),
  ],
  pawnwar: [
    lesson(say.kPawnLesson1, say.kPawnIdea1, "8/p7/8/5P2/7p/8/P7/8 w"),
    lesson(say.kPawnLesson2, say.kPawnIdea2, "8/8/7p/p7/P7/8/7P/8 w"),
    lesson(say.kPawnLesson3, say.kPawnIdea3, "8/ppp5/8/PPP5/8/8/8/8 w"),
  ],
  antichess: [
    lesson(say.kLosingLesson1, say.kLosingIdea1, "8/8/8/5R2/8/8/8/4b3 w"),
    lesson(say.kLosingLesson2, say.kLosingIdea2, "5R2/8/3N2k1/8/8/8/8/8 w"),
    lesson(say.kLosingLesson3, say.kLosingIdea3, "8/8/7b/8/8/8/4PP2/1Q2K3 w"),
    lesson(say.kLosingLesson4, say.kLosingIdea4, "1Rb2Q2/2B5/1p4p1/8/8/8/8/5q2 w"),
    lesson(say.kLosingLesson5, say.kLosingIdea5, "8/8/6b1/8/4p3/8/4N3/8 w"),
    lesson(say.kLosingLesson6, say.kLosingIdea6, "8/2p3p1/8/2P2N2/8/4P3/8/8 b"),
  ],
};
