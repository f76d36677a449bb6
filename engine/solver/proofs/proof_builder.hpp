#pragma once

#include <functional>
#include <mutex>

#include "engine/proof/proof_file.hpp"
#include "engine/solver/dfpn/dfpn_pool.hpp"
#include "engine/solver/proofs/built_positions.hpp"
#include "engine/solver/proofs/winning_moves.hpp"

namespace misere::solver {

// Spells out a proven win to the end of the game, through the endgame tables too. What the
// transposition table has dropped is proven again.
class ProofBuilder {
 public:
  struct Plan {
    int threads = 1;  // of the pool's
    Deadline deadline{};
    std::uint64_t most_nodes = Proof::kMostMoves / 2;
    // Comes first at each new position, on any thread, and may give the attacker's move there.
    std::function<Result<std::optional<WinningMove>>(const Goal&)> advise{};
    // Gets each choice of the attacker's that the proof takes, from one thread at a time.
    std::function<void(const WinningMove&)> on_choice{};
    std::function<void(std::uint64_t nodes)> on_progress{};  // called on the caller's thread
    // May end a line below the root, by giving the plies to a reset that its win needs.
    std::function<std::optional<int>(const Goal&)> cite{};
    // Comes before a builder's first position.
    std::function<void()> on_start{};
  };

  // A goal whose proof is complete, and about how many nodes were made for it.
  struct Finished {
    Goal goal;
    Proof::Node node;
    std::uint64_t nodes;
  };

  ProofBuilder(DfpnPool& pool, Plan plan) : pool_(pool), plan_(std::move(plan)) {
    if (plan_.on_start) plan_.on_start();
  }

  // The whole work for the game's present position. The proof is not verified yet.
  static Result<Proof> build(const GameRecord& game, Color winner, DfpnPool& pool, Plan plan);

  // A later call shares the nodes of the earlier ones.
  Result<Proof::Node> add(const Goal& goal);
  // After add() has run out of nodes: the largest branches that it had finished. Otherwise none.
  const std::vector<Finished>& finished() const { return finished_; }
  // All nodes, also those that nothing leads to.
  static Proof nodes_of(std::unique_ptr<ProofBuilder> builder, const GameRecord& game,
                        Color winner);

 private:
  using Built = BuiltPositions::Built;
  class Walk;

  std::optional<Built> find(const Goal& goal) const;
  std::optional<Built> keep(const Goal& goal, std::span<const Proof::Branch> branches, int plies);
  std::nullopt_t fail(Error error);

  DfpnPool& pool_;
  Plan plan_;
  BuiltPositions built_;
  // How many threads are below a position, by the low bits of its key.
  std::array<std::atomic<std::uint16_t>, 1 << 12> visitors_{};
  std::atomic<bool> has_failed_ = false;
  std::atomic<std::uint64_t> size_ = 0;

  std::mutex mutex_;  // for the rest
  PackedNodes nodes_;
  Error error_;
  std::vector<Finished> finished_;
};

}  // namespace misere::solver
