#pragma once

#include "engine/core/cpu_path.hpp"
#include "engine/eval/score.hpp"
#include "engine/games/pawn_war/pawn_board.hpp"

namespace misere {
inline namespace MISERE_PATH {

// What the side whose pawns go north has. Pawns matter as spare moves and as future runners.
inline Score pawn_war_assets(const PawnBoard& board) {
  Bitboard barred = shift<kSouth>(board.theirs | beside(board.theirs));
  barred |= barred >> 8;
  barred |= barred >> 16;
  barred |= barred >> 32;
  Score score = 100 * popcount(board.ours) + 12 * board.tempo_moves();
  for (const Square square : SquaresOf(board.ours)) {
    const int rank = rank_of(square);
    score += rank * rank * (contains(barred, square) ? 2 : 10);
  }
  return score;
}

inline Score evaluate(const PawnBoard& board) {
  return pawn_war_assets(board) - pawn_war_assets(board.turned());
}

}  // namespace MISERE_PATH
}  // namespace misere
