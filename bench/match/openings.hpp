#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "commands/common/command_line.hpp"
#include "engine/games/game_record.hpp"
#include "engine/session/options.hpp"

namespace misere::match {

// The start of each pair of games. It depends only on the flags, so a resumed match gets the same.
class Openings {
 public:
  // Applies --openings, --plies, --order, --start, --fen, --moves and --seed.
  static Result<Openings> from(const Arguments& arguments, const Settings& settings);

  // Any thread may call it. It throws Abort if no level opening can be made.
  GameRecord for_pair(std::int64_t pair) const;

 private:
  class LevelSource;

  std::shared_ptr<LevelSource> level_;  // null for any other kind
  std::vector<GameRecord> games_;
  std::int64_t first_ = 1;
  int random_plies_ = 0;
  std::uint64_t seed_ = 0;
};

}  // namespace misere::match
