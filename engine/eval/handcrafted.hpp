#pragma once

#include "engine/core/cpu_path.hpp"
#include "engine/games/pawn_war/pawn_board.hpp"
#include "engine/games/rabbit/position.hpp"
#include "engine/rules/score.hpp"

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

// How the position looks to someone who can't see to the end: the rabbit wants to be far up and
// past the hounds, and the hounds want to keep a straight line.
inline Score evaluate(const RabbitPosition& position) {
  const int rank = rank_of(position.rabbit());
  int lowest = 7;
  int highest = 0;
  Score for_rabbit = 20 * rank - 60;
  for (const Square hound : SquaresOf(position.hounds())) {
    lowest = std::min(lowest, rank_of(hound));
    highest = std::max(highest, rank_of(hound));
    if (rank_of(hound) <= rank) for_rabbit += 60;
  }
  for_rabbit += 40 * std::max(highest - lowest - 1, 0);
  return position.side_to_move() == kWhite ? for_rabbit : -for_rabbit;
}

}  // namespace misere
