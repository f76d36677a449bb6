#pragma once

#include "engine/book/opening_tree.hpp"
#include "engine/core/random.hpp"
#include "engine/search/quick_search.hpp"

// What self-play and the trainer's matches share.
namespace misere::train {

// A few random moves that leave the score within `largest_score`.
GameRecord random_opening(QuickSearch& search, Rules rules, Score largest_score, Random& random);

// The same after a line that people might play through the whole of the opening tree.
GameRecord opening_from(const OpeningTree& tree, QuickSearch& search, Score largest_score,
                        Random& random);

// The mover's half points if the game ends here: by the rules, or as a draw because it is level by
// `score` and has long had no capture or pawn move. `score` is asked only if the game goes on.
template <class Search>
std::optional<int> refereed_half_points(const GameRecord& game, Search score) {
  if (const auto outcome = game.refereed_outcome())
    return 1 + outcome->sign_for(game.side_to_move());
  const bool is_level = std::abs(score()) <= 150;
  return is_level && game.losing().halfmove_clock() >= 24 ? std::optional(1) : std::nullopt;
}

inline Move random_move(const MoveList& moves, Random& random) {
  return moves[random.below(moves.size())];
}

}  // namespace misere::train
