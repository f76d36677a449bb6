#pragma once

#include <mutex>
#include <unordered_map>

#include "engine/solver/distributed/cluster.hpp"
#include "engine/solver/distributed/worker.hpp"

namespace misere::solver {

// The first of two levels on a cluster. Its pool has a thread for each machine, and searches the
// top of the tree. Where little work has been done so far, a thread hands the position to its
// machine, and merges the subtree that comes back. It also passes the costlier entries of each
// machine's table on to the others, which meet the same positions by transposition.
class Coordinator {
 public:
  // `own` is the first machine's worker.
  Coordinator(const GameRecord& game, DfpnPool& pool, Cluster& cluster,
              std::unique_ptr<Worker> own);

  Result<NodeValue> run(const Goal& goal, std::uint64_t work_so_far, const Deadline& deadline);
  // All machines forget their repetitions, and the proofs that they have spelt out.
  void start_round() {
    ++round_;
    choices_ = {};
  }
  // Whether the proofs that have been fetched take much memory.
  bool has_many_choices() const { return choices_.size() > 1 << 20; }
  // For a ProofBuilder: fetches each part of the proof from the machine that has found it.
  Result<std::optional<WinningMove>> advise(const Goal& goal);

  std::uint64_t nodes() const { return nodes_; }
  // Sent to the other machines, and received from them.
  std::uint64_t traffic_bytes() const { return traffic_bytes_; }

 private:
  Result<std::string> ask(int machine, Request request);
  void pass_on(int machine, std::string_view entries);
  Result<NodeValue> hand_over(int machine, const Request& request);
  Status fetch_proof(int machine, const Goal& goal);

  std::uint64_t fingerprint_;
  DfpnPool& pool_;
  Cluster& cluster_;
  std::unique_ptr<Worker> own_;
  std::uint32_t round_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> traffic_bytes_ = 0;
  std::atomic<std::uint64_t> merged_nodes_ = 0;  // since the table last made room

  std::mutex mutex_;
  std::unordered_map<Key, int> finders_;     // of the wins that the coordinator knows nothing below
  std::vector<std::string> unsent_entries_;  // by machine
  std::optional<Error> failure_;

  WinningMoves choices_;
};

}  // namespace misere::solver
