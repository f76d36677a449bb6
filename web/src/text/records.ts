// Moves and records in words.
import * as say from "#catalogue";
import type { Annotated, ListedGame } from "../engine/questions";
import type { SavedRecord } from "../storage/formats";
import { currentLanguage, t } from "./language";

const GLYPHS: Record<number, string> = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: "□",
  10: "=",
  13: "∞",
  14: "⩲",
  15: "⩱",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
};

export const glyphText = (glyph: number) => GLYPHS[glyph] ?? `$${glyph}`;

export function numbered({ number, seat, text, move }: Annotated, isFirst = true): string {
  if (!text) return move;
  if (seat === 0) return `${number}. ${text}`;
  return isFirst ? `${number}… ${text}` : text;
}

/** Nothing where PGN has only question marks. */
export function tagOf({ tags }: Pick<SavedRecord, "tags">, wanted: string): string {
  const value = tags.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())?.value ?? "";
  return /^[?.\-\s]*$/.test(value) ? "" : value;
}

/** The players or else the event, and the result. */
export function titleOf(record: Pick<SavedRecord, "tags" | "result">): string {
  const players = ["White", "Black"].map((side) => tagOf(record, side) || "?");
  const who = players.join("") === "??" ? tagOf(record, "Event") : players.join(" – ");
  return `${who} ${record.result === "*" ? "" : record.result}`.trim();
}

/** What tells it from other games of the same players. */
export function detailsOf({ record, opening }: ListedGame): string {
  const when = [tagOf(record, "Date") || tagOf(record, "UTCDate"), tagOf(record, "UTCTime")];
  const parts = [
    when.join(" ").trim(),
    opening[currentLanguage()] || record.game.start,
    t(say.kMoveCount, Math.ceil(record.line.moves.length / 2)),
  ];
  return parts.filter(Boolean).join(" · ");
}
