// The engine's FEN letters as the board library's men, and in words.
import type { Piece } from "gchessboard";
import type { Message } from "#catalogue";
import * as say from "#catalogue";
import { t } from "./language";

const CHESSMEN: Record<string, [type: string, name: Message<0>]> = {
  p: ["pawn", say.kPawn],
  n: ["knight", say.kKnight],
  b: ["bishop", say.kBishop],
  r: ["rook", say.kRook],
  q: ["queen", say.kQueen],
  k: ["king", say.kKing],
};

export function seatOf(letter: string): number {
  return letter === letter.toUpperCase() ? 0 : 1;
}

export function sideName(seat: number, variant: string): string {
  if (variant === "rabbit") return t(seat === 0 ? say.kRabbit : say.kHounds);
  return t(seat === 0 ? say.kWhite : say.kBlack);
}

export function sidePicture(seat: number, variant: string): string {
  if (variant === "rabbit") return seat === 0 ? "rabbit" : "hound";
  return seat === 0 ? "wp" : "bp";
}

export function pieceOf(letter: string, variant: string): Piece {
  const seat = seatOf(letter);
  const chessman = CHESSMEN[letter.toLowerCase()]?.[0] ?? "pawn";
  return {
    color: seat === 0 ? "white" : "black",
    pieceType: variant === "rabbit" ? sidePicture(seat, variant) : chessman,
  };
}

export function kindName(letter: string, variant = ""): string {
  if (variant === "rabbit") return t(seatOf(letter) === 0 ? say.kRabbit : say.kHound).toLowerCase();
  return t(CHESSMEN[letter.toLowerCase()]?.[1] ?? say.kPawn);
}

export function manName(letter: string, variant: string): string {
  const kind = kindName(letter, variant);
  return variant === "rabbit" ? kind : `${sideName(seatOf(letter), variant)} ${kind}`;
}
