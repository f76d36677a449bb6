#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "engine/core/cpu_path.hpp"
#include "engine/nnue/network.hpp"
#include "engine/solver/dfpn/deadline.hpp"
#include "engine/solver/dfpn/oracles.hpp"
#include "engine/solver/dfpn/parameters.hpp"
#include "engine/solver/dfpn/proof_number_table.hpp"
#include "engine/solver/dfpn/steering.hpp"

namespace misere::solver {

// A search of one goal, which ends when that is settled or one of its numbers reaches the
// threshold.
struct Task {
  Goal goal;
  ProofNumbers threshold{};
  std::vector<Key> path{};  // the positions before it, which count as repetitions
};

// What the threads of a search share.
struct SharedState {
  SharedState(LargeMemory memory, Oracles known, const Network& weights, Rules game_rules)
      : table(std::move(memory)), oracles(std::move(known)), costs(weights), rules(game_rules) {}

  ProofNumberTable table;
  Oracles oracles;
  const Network& costs;
  Rules rules;
  Steering steering;
  // How many threads are inside a position, by the low bits of its key.
  std::array<std::atomic<std::uint16_t>, 1 << 16> visitors{};
};

// One thread's depth-first proof-number search (df-pn).
class Dfpn {
 public:
  // Gets a position, with the work that it has had, each time that it is expanded and left again.
  using Observer = std::function<void(const Goal&, float work_before, float work_after)>;

  struct Controls {
    // Is told now and then how many more positions were expanded. False ends the search.
    std::function<bool(std::uint64_t expanded)> may_go_on{};
    bool is_parallel = false;
    // Searches elsewhere, and brings the table up to date. It gets the positions that have had less
    // than `split_work`, and the others are split up here.
    std::function<NodeValue(const Task&)> delegate{};
    float split_work = 0;
    Observer observe{};
    Deadline deadline{};  // for tables on demand
  };

  virtual ~Dfpn() = default;

  // The goal must have a move, and plies left.
  virtual NodeValue search(const Task& task, const Controls& controls) = 0;
  // The table's value, or else a first estimate.
  virtual NodeValue assess(const Goal& goal) = 0;
  // The logarithm of the cost network's estimate. The goal must have a move, and no capture.
  virtual float log_cost(const Goal& goal) = 0;
  // The positions that it has estimated.
  virtual std::uint64_t nodes() const = 0;
};

template <CpuPath Path>
std::unique_ptr<Dfpn> make_dfpn(SharedState& shared);

}  // namespace misere::solver
