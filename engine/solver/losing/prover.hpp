#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "engine/core/cpu_path.hpp"
#include "engine/eval/network/network.hpp"
#include "engine/solver/losing/finding_table.hpp"
#include "engine/solver/losing/oracles.hpp"

namespace misere::solver {

// A search of one goal, which ends when that is settled or one of its numbers reaches the limit.
struct Task {
  Goal goal;
  ProofNumbers limit{};
  std::vector<Key> path{};  // the positions before it, which count as repetitions
};

// What the threads of a search share.
struct Workshop {
  Workshop(LargeMemory memory, Oracles known, const Network& judge, Rules game_rules)
      : table(std::move(memory)), oracles(std::move(known)), network(judge), rules(game_rules) {}

  FindingTable table;
  Oracles oracles;
  const Network& network;
  Rules rules;
  // How many threads are inside a position, by the low bits of its key.
  std::array<std::atomic<std::uint16_t>, 1 << 16> visitors{};
};

// One thread's depth-first proof-number search.
class Prover {
 public:
  struct Orders {
    // Is told now and then how many more positions were expanded. False ends the search.
    std::function<bool(std::uint64_t expanded)> may_go_on{};
    bool has_company = false;
    // Searches elsewhere, and brings the table up to date. It gets the positions that have had less
    // than `split_effort`, and the others are split up here.
    std::function<Finding(const Task&)> delegate{};
    float split_effort = 0;
  };

  virtual ~Prover() = default;

  // The goal must have a move, and plies left.
  virtual Finding search(const Task& task, const Orders& orders) = 0;
  // The table's finding, or else a first estimate.
  virtual Finding assess(const Goal& goal) = 0;
  // The positions that it has estimated.
  virtual std::uint64_t nodes() const = 0;
};

template <CpuPath Path>
std::unique_ptr<Prover> make_prover(Workshop& workshop);

}  // namespace misere::solver
