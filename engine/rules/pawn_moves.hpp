#pragma once

#include "engine/core/bitboard.hpp"
#include "engine/rules/setup.hpp"

namespace misere {

inline constexpr Bitboard kLastRanks = kRank1 | kRank8;

// The squares that a side's pawns can step to.
struct PawnPushes {
  constexpr PawnPushes(Color side, Bitboard pawns, Bitboard empty)
      : single(advance(side, pawns) & empty),
        twice(advance(side, single & relative_rank_mask(side, 2)) & empty) {}

  constexpr Bitboard all() const { return single | twice; }

  Bitboard single;
  Bitboard twice;
};

// The setup's en-passant square if a pawn can just have passed it and another can capture there.
constexpr Square usable_en_passant(const Setup& setup, Bitboard our_pawns, Bitboard their_pawns,
                                   Bitboard occupied) {
  const Color us = setup.side_to_move;
  const Square square = setup.en_passant;
  if (square == kNoSquare || relative_rank(us, square) != 5) return kNoSquare;
  const bool usable = contains(their_pawns, shifted(square, -forward(us))) &&
                      (occupied & (bit(square) | bit(shifted(square, forward(us))))) == 0 &&
                      contains(pawn_attacks(us, our_pawns), square);
  return usable ? square : kNoSquare;
}

}  // namespace misere
