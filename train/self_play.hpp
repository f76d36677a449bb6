#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "commands/common/output.hpp"
#include "engine/core/result.hpp"
#include "engine/search/nets_and_tables.hpp"
#include "train/playout.hpp"
#include "train/sample.hpp"

namespace misere::train {

// The samples of some games. They depend on nothing but the arguments.
std::vector<Sample> play_games(QuickSearch& search, int games, Rules rules, bool has_whole_games,
                               std::uint64_t seed);

struct PlayPlan {
  std::uint64_t samples = 0;  // that the file should hold in the end
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  int threads = 1;
  bool has_whole_games = false;  // none is cut short, and no move is taken back
  NetsAndTables nets_and_tables{};
};

// Adds self-play samples to the file until it has enough or the run is interrupted, and returns how
// many it has.
Result<std::uint64_t> play(const PlayPlan& plan, Output& file);

}  // namespace misere::train
