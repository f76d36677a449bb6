#pragma once

#include <unordered_map>

#include "engine/core/random.hpp"
#include "engine/games/game_record.hpp"

namespace misere {

// Random games that steer towards the kinds of move that they have played least so far, such as en
// passant on each file, each promotion, and castling.
class RareGames {
 public:
  // With `thins_out`, every second game starts with about half of the men gone.
  RareGames(GameRecord start, bool thins_out, std::uint64_t seed)
      : start_(std::move(start)), thins_out_(thins_out), random_(mix(seed)) {}

  const GameRecord& start() const { return start_; }
  GameRecord next();

 private:
  GameRecord thinned_start();
  double rarity(const AnyPosition& position, Move move) const;
  Move choose(const AnyPosition& position);

  GameRecord start_;
  bool thins_out_;
  Random random_;
  std::int64_t games_ = 0;
  std::unordered_map<std::string, int> times_played_;
};

}  // namespace misere
