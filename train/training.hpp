#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "train/gradient.hpp"

namespace misere::train {

struct TrainingPlan {
  std::vector<std::string> sample_paths;
  std::string network_path;  // the checkpoint lies beside it until the end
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

// Trains a network, going on from the checkpoint if there is one, and saves it.
Status run_training(const TrainingPlan& plan,
                    const std::function<void(const EpochReport&)>& report);

}  // namespace misere::train
