#pragma once

#include <algorithm>

#include "engine/solver/dfpn/proof_number_table.hpp"

namespace misere::solver {

// A line that has failed by a repetition may win by another path, or by what has been proven since.
// So such failures are forgotten each time that a goal's work doubles, and when the goal fails so.
class Forgetting {
 public:
  bool is_due(double work) const { return work >= next_work_; }
  int times_repeating() const { return times_repeating_; }

  bool forget_if_due(ProofNumberTable& table, const NodeValue& value, double work) {
    if (!value.is_repeating() && !is_due(work)) return false;
    if (value.is_repeating()) ++times_repeating_;
    next_work_ = std::max(2 * work, kFirstWork);
    table.forget_repetitions();
    return true;
  }

 private:
  static constexpr double kFirstWork = 100'000;

  double next_work_ = kFirstWork;
  int times_repeating_ = 0;
};

}  // namespace misere::solver
