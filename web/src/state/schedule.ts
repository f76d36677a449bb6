// Spaced repetition by Leitner boxes. A card is a position with the learner's move, so it carries
// over to every repertoire that has the same.
import { type Cards, cardsSchema } from "../storage/formats";
import { slot } from "../storage/slots";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long a card rests in each box. */
const RESTS = [0, 10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];
/** Where a move goes that was known at first sight. The boxes below it hold those that were missed. */
const FIRST_BOX = 2;
const LAST_BOX = RESTS.length - 1;

/** A card's standing, the most urgent first. */
export const MISSED = 0;
export const DUE = 1;
export const NEW = 2;
export const KNOWN = 3;

/** Sixteen slots share the cards, so that an answer rewrites few of them. */
const shelfOf = (card: string) => slot(`cards.${card.charAt(card.indexOf(".") - 1)}`, cardsSchema);
const savedOf = (card: string): Cards[string] | undefined => shelfOf(card).read()?.[card];

export function dueTimeOf(card: string): number {
  const { box = 0, time = 0 } = savedOf(card) ?? {};
  return time + (RESTS[Math.min(box, LAST_BOX)] ?? 0);
}

export function standingOf(card: string): number {
  const saved = savedOf(card);
  if (!saved) return NEW;
  if (saved.box > 0 && dueTimeOf(card) > Date.now()) return KNOWN;
  return saved.box < FIRST_BOX ? MISSED : DUE;
}

function put(card: string, box: number): void {
  shelfOf(card).write({ ...shelfOf(card).read(), [card]: { box, time: Date.now() } });
}

/** A card that isn't due stays where it is, however often a line passes through it. */
export function noteRight(card: string): void {
  const saved = savedOf(card);
  if (standingOf(card) !== KNOWN) put(card, saved ? Math.min(saved.box + 1, LAST_BOX) : FIRST_BOX);
}

export const noteMiss = (card: string) => put(card, 0);
