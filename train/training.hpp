#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "commands/common/output.hpp"
#include "train/gradient.hpp"

namespace misere::train {

struct TrainingPlan {
  std::vector<std::string> sample_paths;
  std::shared_ptr<const Network> start;
  int epochs = 0;
  std::uint64_t seed = 0;
  int threads = 1;
};

struct EpochReport {
  int epoch;      // 0 is before any training
  Loss training;  // as it was while it learnt
  Loss validation;
};

// Trains a network, going on from the checkpoint if there is one, and writes it. The checkpoint
// lies beside the file until the end.
Status run_training(const TrainingPlan& plan, Output& file,
                    const std::function<void(const EpochReport&)>& report);

}  // namespace misere::train
