#include "engine/book/study/game_counts.hpp"

#include <algorithm>

#include "engine/book/proven_openings.hpp"
#include "engine/core/random.hpp"

namespace misere {
namespace {

Key key_of_move(const LosingPosition& position, Move move) {
  return key_with_rules(position) ^ mix(move.code());
}

}  // namespace

GameCounts::GameCounts(const LosingPosition& position)
    : plies_(SIZE_MAX), only_(key_with_rules(position)) {}

void GameCounts::add(const pgn::Game& game) {
  const AnyPosition start = *make_position(game.start, game.rules);
  if (!std::holds_alternative<LosingPosition>(start)) return;
  auto position = std::get<LosingPosition>(start);
  std::vector<Key> counted;
  for (std::size_t ply = 0; ply < std::min(plies_, game.line.moves.size()); ++ply) {
    const Move move = game.line.moves[ply].move;
    const Key key = key_of_move(position, move);
    if ((!only_ || only_ == key_with_rules(position)) &&
        std::count(counted.begin(), counted.end(), key) == 0) {
      counted.push_back(key);
      const bool is_white = position.side_to_move() == kWhite;
      Counts& counts = counts_[key];
      ++counts.games;
      if (game.result == "1-0") ++(is_white ? counts.wins : counts.losses);
      if (game.result == "0-1") ++(is_white ? counts.losses : counts.wins);
      if (game.result == "1/2-1/2") ++counts.draws;
    }
    position = position.after(move);
  }
}

GameCounts::Counts GameCounts::of(const LosingPosition& position, Move move) const {
  const auto found = counts_.find(key_of_move(position, move));
  return found == counts_.end() ? Counts() : found->second;
}

}  // namespace misere
