#include "train/playout.hpp"

#include "engine/notation/fen.hpp"

namespace misere::train {

GameRecord random_opening(QuickSearch& search, Rules rules, Score largest_score, Random& random) {
  constexpr int kMostPlies = 10;
  // The limit grows, in case a poor network calls nothing level.
  for (;; ++largest_score) {
    GameRecord game = new_game(rules);
    // There are few short openings, and their games would repeat each other.
    int plies = 1 + random.below(kMostPlies);
    plies = std::max(plies, 1 + random.below(kMostPlies));
    for (; plies > 0 && !game.outcome(); --plies) {
      game.play(random_move(legal_moves(game.position()), random));
    }
    if (!game.outcome() && std::abs(search.search(game).score) <= largest_score) return game;
  }
}

}  // namespace misere::train
