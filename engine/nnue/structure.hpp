#pragma once

#include <cstdlib>

#include "engine/nnue/input_list.hpp"

// The network's inputs that need no look at the pieces' moves. `role` is 0 for the mover.
namespace misere {
inline namespace MISERE_PATH {

template <int Version>
[[gnu::always_inline]] inline void add_pawns(auto& add, int role, const Board& board, Color side,
                                             int safe_steps) {
  // With the side moving up the board.
  const auto seen = [side](Bitboard set) { return side == kWhite ? set : __builtin_bswap64(set); };
  const Bitboard ours = seen(board.men(side, kPawn));
  const Bitboard theirs = seen(board.men(~side, kPawn));
  const Bitboard occupied = seen(board.occupied());
  Bitboard shadow = theirs >> 8;
  for (const int step : {8, 16, 32}) shadow |= shadow >> step;
  const Bitboard passed = ours & ~shadow & ~beside(shadow);
  add(inputs::kPawns(role, popcount(ours << 8 & occupied), popcount(passed)));
  if constexpr (Version > 1) {
    Bitboard free = ~occupied & ~beside(theirs >> 8);
    Bitboard steps = ours << 8 & free;
    for (const int step : {8, 16, 32}) {
      steps |= steps << step & free;
      free &= free << step;
    }
    const auto furthest = [](Bitboard pawns) { return (63 - std::countl_zero(pawns | 1)) / 8; };
    add(inputs::kTempi(role, safe_steps, popcount(steps) / 2));
    add(inputs::kFurthestPawns(role, furthest(ours), furthest(passed)));
  }
}

[[gnu::always_inline]] inline void add_material(auto& add, int role, const Board& board,
                                                Color side) {
  const auto count = [&](PieceType type) { return popcount(board.men(side, type)); };
  add(inputs::kMaterial(role, count(kKnight), count(kBishop), count(kRook), count(kQueen),
                        count(kKing), count(kPawn)));
}

[[gnu::always_inline]] inline void add_oppositions(auto& add, const Board& board, Color mover) {
  if (popcount(board.occupied()) > inputs::kMenOfAnEnding) return;
  for (const Square ours : SquaresOf(board.men(mover))) {
    for (const Square theirs : SquaresOf(board.men(~mover))) {
      add(inputs::kOpposition(inputs::kind(board.type_at(ours)),
                              inputs::kind(board.type_at(theirs)),
                              std::abs(file_of(ours) - file_of(theirs)),
                              relative_rank(mover, theirs) - relative_rank(mover, ours) + 7));
    }
  }
}

}  // namespace MISERE_PATH
}  // namespace misere
