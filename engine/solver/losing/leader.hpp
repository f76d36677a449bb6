#pragma once

#include <mutex>

#include "engine/solver/losing/cluster.hpp"
#include "engine/solver/losing/worker.hpp"

namespace misere::solver {

// Leads a cluster. Its crew has a prover for each machine, and searches the top of the tree as
// threads do. But where little work has been done so far, a prover hands the position to its
// machine, and merges the notes that come back.
class Leader {
 public:
  // `own` is the first machine's worker.
  Leader(const GameRecord& game, Crew& crew, Cluster& cluster, std::unique_ptr<Worker> own);

  Result<Finding> work(const Goal& goal, std::uint64_t effort_so_far, const Deadline& deadline);
  void forget_stuck() { ++round_; }
  // For a ProofBuilder: fetches each part of the proof from the machine that has found it.
  Result<std::optional<Finding>> advise(const Goal& goal);

  std::uint64_t nodes() const { return nodes_; }

 private:
  Result<std::string> ask(int machine, const Request& request);
  Result<Finding> hand_over(int machine, const Request& request);
  Status fetch_proof(int machine, const Goal& goal);

  std::uint64_t fingerprint_;
  Crew& crew_;
  Cluster& cluster_;
  std::unique_ptr<Worker> own_;
  std::uint32_t round_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> notes_ = 0;  // since the table last made room

  std::mutex mutex_;
  std::unordered_map<Key, int> finders_;  // of the wins that the leader knows nothing below
  std::optional<Error> failure_;

  std::unordered_map<Key, std::pair<Move, std::uint8_t>> choices_;  // with their plies
};

}  // namespace misere::solver
