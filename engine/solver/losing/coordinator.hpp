#pragma once

#include <mutex>

#include <unordered_map>
#include "engine/solver/losing/cluster.hpp"
#include "engine/solver/losing/worker.hpp"

namespace misere::solver {

// The first of two levels on a cluster. Its pool has a thread for each machine, and searches the
// top of the tree. Where little work has been done so far, a thread hands the position to its
// machine, and merges the subtree that comes back.
class Coordinator {
 public:
  // `own` is the first machine's worker.
  Coordinator(const GameRecord& game, ThreadPool& pool, Cluster& cluster,
              std::unique_ptr<Worker> own);

  Result<NodeValue> run(const Goal& goal, std::uint64_t work_so_far, const Deadline& deadline);
  void forget_repetitions() { ++round_; }
  // For a ProofBuilder: fetches each part of the proof from the machine that has found it.
  Result<std::optional<NodeValue>> advise(const Goal& goal);

  std::uint64_t nodes() const { return nodes_; }

 private:
  Result<std::string> ask(int machine, const Request& request);
  Result<NodeValue> hand_over(int machine, const Request& request);
  Status fetch_proof(int machine, const Goal& goal);

  std::uint64_t fingerprint_;
  ThreadPool& pool_;
  Cluster& cluster_;
  std::unique_ptr<Worker> own_;
  std::uint32_t round_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> merged_nodes_ = 0;  // since the table last made room

  std::mutex mutex_;
  std::unordered_map<Key, int> finders_;  // of the wins that the coordinator knows nothing below
  std::optional<Error> failure_;

  std::unordered_map<Key, std::pair<Move, std::uint8_t>> choices_;  // with their plies
};

}  // namespace misere::solver
