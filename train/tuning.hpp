#pragma once

#include "commands/common/output.hpp"
#include "engine/search/nets_and_tables.hpp"
#include "engine/storage/record.hpp"
#include "train/spsa.hpp"

namespace misere::train {

inline constexpr Format kTuningFormat{"MISERE-U", "a tuning run", 1};

struct TuningPlan {
  std::uint64_t pairs = 0;  // that all files together should hold in the end
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  int threads = 1;
  NetsAndTables nets_and_tables{};
  // The files of the run's other ranks, which may appear and grow at any time.
  std::function<std::vector<std::string>()> other_files{};
};

// Adds pairs of games to the file until the run has enough or is interrupted, and returns the
// shifts of the whole run.
Result<Shifts> tune(const TuningPlan& plan, Output& file);

}  // namespace misere::train
