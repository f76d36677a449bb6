#pragma once

#include <string>
#include <vector>

#include "engine/core/result.hpp"
#include "train/sample.hpp"

namespace misere::train {

// Each position once: where it is in several files, the last file's sample counts.
struct Dataset {
  static Result<Dataset> load(const std::vector<std::string>& paths);

  std::vector<Sample> training;
  // About one sample in 32, in runs, so that a game is mostly on one side.
  std::vector<Sample> validation;
  std::uint64_t fingerprint = 0;
};

}  // namespace misere::train
