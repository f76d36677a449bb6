#pragma once

#include "engine/core/random.hpp"
#include "engine/search/quick_search.hpp"

// What self-play and the trainer's matches share.
namespace misere::train {

// A few random moves that leave the score within `largest_score`.
GameRecord random_opening(QuickSearch& search, Rules rules, Score largest_score, Random& random);

inline const LosingPosition& position_of(const GameRecord& game) {
  return std::get<LosingPosition>(game.position());
}

// Whether a level game has gone so long without a capture or pawn move that it is called a draw.
inline bool is_shuffling(const LosingPosition& position, Score score) {
  return position.halfmove_clock() >= 24 && std::abs(score) <= 150;
}

inline Move random_move(const MoveList& moves, Random& random) {
  return moves[random.below(moves.size())];
}

}  // namespace misere::train
