#include "engine/games/game_record.hpp"

#include <algorithm>

namespace misere {

Result<GameRecord> GameRecord::start(const Setup& setup, Rules rules) {
  const Result<AnyPosition> position = make_position(setup, rules);
  if (!position) return position.error();
  return GameRecord(*position, rules, setup.move_number);
}

int GameRecord::halfmove_clock() const {
  return std::visit([](const auto& game) { return game.halfmove_clock(); }, position());
}

bool GameRecord::is_dead_draw() const {
  return std::visit([](const auto& game) { return game.is_dead_draw(); }, position());
}

Setup GameRecord::setup_at(std::size_t ply) const {
  assert(ply <= moves_.size() && positions_.size() == moves_.size() + 1);
  Setup setup = setup_of(positions_[ply]);
  const std::size_t black_moves = (ply + (setup.side_to_move == kWhite ? 1 : 0)) / 2;
  setup.move_number = first_move_number_ + static_cast<int>(black_moves);
  return setup;
}

std::vector<Key> GameRecord::recent_keys() const {
  const std::size_t plies = std::min(static_cast<std::size_t>(halfmove_clock()), moves_.size());
  std::vector<Key> keys;
  for (std::size_t ply = moves_.size() - plies; ply < positions_.size(); ++ply) {
    keys.push_back(std::visit([](const auto& game) { return game.key(); }, positions_[ply]));
  }
  return keys;
}

std::vector<Key> GameRecord::keys_seen_twice() const {
  std::vector<Key> keys = recent_keys();
  std::sort(keys.begin(), keys.end());
  std::vector<Key> twice;
  for (std::size_t at = 1; at < keys.size(); ++at) {
    if (keys[at] == keys[at - 1]) twice.push_back(keys[at]);
  }
  return twice;
}

std::optional<Outcome> GameRecord::outcome() const {
  if (legal_moves(position()).empty()) return final_outcome(position());
  if (halfmove_clock() >= kFiftyMovePlies) return Outcome{Ending::kFiftyMoves, std::nullopt};
  const std::vector<Key> keys = recent_keys();
  if (std::count(keys.begin(), keys.end(), keys.back()) >= 3) {
    return Outcome{Ending::kRepetition, std::nullopt};
  }
  return std::nullopt;
}

std::optional<Outcome> GameRecord::refereed_outcome() const {
  const std::optional<Outcome> by_rules = outcome();
  return !by_rules && is_dead_draw() ? Outcome{Ending::kOppositeBishops, std::nullopt} : by_rules;
}

void GameRecord::play(Move move) {
  assert(legal_moves(position()).contains(move));
  positions_.push_back(position_after(position(), move));
  moves_.push_back(move);
}

void GameRecord::undo() {
  assert(!moves_.empty());
  positions_.pop_back();
  moves_.pop_back();
}

}  // namespace misere
