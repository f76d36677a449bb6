#pragma once

#include <functional>
#include <string>
#include <vector>

#include "commands/common/output.hpp"
#include "engine/search/nets_and_tables.hpp"
#include "train/gradient.hpp"

namespace misere::train {

struct CostPlan {
  std::vector<std::string> sample_paths;  // of the positions to solve from
  NetsAndTables nets_and_tables;          // with the cost network to start from
  int rounds = 0;
  std::size_t labels = 0;  // of a round
  std::uint64_t seed = 0;
  int threads = 1;
};

struct RoundReport {
  int round;
  Loss unseen;  // of its new labels, before they were learnt
};

// Trains a cost network by approximate value iteration: each round solves with the network so far,
// and learns from the latest labels. It goes on from the checkpoint if there is one.
Status train_costs(const CostPlan& plan, Output& file,
                   const std::function<void(const RoundReport&)>& report);

}  // namespace misere::train
