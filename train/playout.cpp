#include "train/playout.hpp"

#include "engine/book/study/move_chances.hpp"
#include "engine/notation/fen.hpp"

namespace misere::train {
namespace {

void play_at_random(GameRecord& game, int plies, Random& random) {
  for (; plies > 0 && !game.outcome(); --plies)
    game.play(random_move(legal_moves(game.position()), random));
}

// None where the tree ends, or has only decided moves.
Move likely_move(const OpeningTree& tree, const GameRecord& game, Random& random) {
  constexpr int kSteps = 1 << 20;
  std::vector<OpeningTree::ScoredMove> moves = tree.answer(game).moves;
  std::erase_if(moves, [](OpeningTree::ScoredMove move) { return is_certain(move.score); });
  if (moves.empty()) return {};
  std::vector<MoveChance> chances;
  chances.reserve(moves.size());
  for (const OpeningTree::ScoredMove move : moves) chances.push_back({move.score});
  set_chances(chances, kStrongPlayer);
  double luck = random.below(kSteps) / double{kSteps};
  std::size_t at = 0;
  while (at + 1 < moves.size() && luck >= chances[at].chance) luck -= chances[at++].chance;
  return moves[at].move;
}

// The limit grows, in case a poor network calls nothing level.
template <class Make>
GameRecord first_level_one(QuickSearch& search, Score largest_score, Make make) {
  for (;; ++largest_score) {
    GameRecord game = make();
    if (!game.outcome() && std::abs(search.search(game).score) <= largest_score) return game;
  }
}

}  // namespace

GameRecord random_opening(QuickSearch& search, Rules rules, Score largest_score, Random& random) {
  constexpr int kMostPlies = 10;
  return first_level_one(search, largest_score, [&] {
    GameRecord game = new_game(rules);
    // There are few short openings, and their games would repeat each other.
    const int plies = 1 + random.below(kMostPlies);
    play_at_random(game, std::max(plies, 1 + random.below(kMostPlies)), random);
    return game;
  });
}

GameRecord opening_from(const OpeningTree& tree, QuickSearch& search, Score largest_score,
                        Random& random) {
  constexpr int kMostRandomPlies = 2;
  return first_level_one(search, largest_score, [&] {
    GameRecord game = new_game(tree.header().rules);
    while (const Move move = likely_move(tree, game, random)) game.play(move);
    play_at_random(game, 1 + random.below(kMostRandomPlies), random);
    return game;
  });
}

}  // namespace misere::train
