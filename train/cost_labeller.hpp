#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/solver/dfpn/dfpn_pool.hpp"
#include "train/sample.hpp"

namespace misere::train {

// One thread's short solves. Every position without a capture that one expands is labelled with
// the work that it has had, plus the network's estimates for what is still open below it.
class CostLabeller {
 public:
  static Result<CostLabeller> create(const NetsAndTables& nets_and_tables);

  // Tries to prove the likelier win in a position of self-play. It passes over most of those that
  // teach little.
  void label(const Sample& start, Random& random, std::vector<CostSample>& samples);
  // The positions that a long solve works on, whether it ends or not, with the attacker as the
  // likelier winner. There are none unless `start` is a hard win with many men.
  Result<std::vector<Sample>> starts_below(const Sample& start, std::uint64_t expansions);

 private:
  CostLabeller() = default;

  std::unique_ptr<solver::DfpnPool>& solver_for(bool is_suicide, bool uses_tables) {
    return solvers_[is_suicide ? 1 : 0][uses_tables ? 1 : 0];
  }

  NetsAndTables nets_and_tables_;
  std::array<std::array<std::unique_ptr<solver::DfpnPool>, 2>, 2> solvers_;
};

}  // namespace misere::train
