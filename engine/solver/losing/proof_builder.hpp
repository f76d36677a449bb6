#pragma once

#include <functional>

#include "engine/proof/proof.hpp"
#include "engine/solver/losing/built_positions.hpp"
#include "engine/solver/losing/thread_pool.hpp"

namespace misere::solver {

// Spells out a proven win to the end of the game, through the endgame tables too. What the
// transposition table has dropped is proven again.
class ProofBuilder {
 public:
  struct Hooks {
    // Comes first at each new position, and may give the attacker's move there.
    std::function<Result<std::optional<NodeValue>>(const Goal&)> advise{};
    // Gets each choice of the attacker's that the proof takes.
    std::function<void(const Goal&, const NodeValue&)> on_choice{};
    std::function<void(std::uint64_t nodes)> on_progress{};
  };

  ProofBuilder(Proof proof, ThreadPool& pool, Deadline deadline, Hooks hooks);

  // A later call shares the nodes of the earlier ones.
  Result<Proof::Node> add(const Goal& goal);
  Proof take(Proof::Node root) &&;

 private:
  using Built = BuiltPositions::Built;

  std::optional<Built> find(const Goal& goal) const;
  void prefetch_children(const Goal& goal, const MoveList& moves) const;
  std::optional<Built> build(const Goal& goal);
  // Appends the moves that the proof needs, and returns the plies left that it needs for them.
  std::optional<int> add_branches(const Goal& goal);
  NodeValue choose(const Goal& goal, const MoveList& moves);
  std::nullopt_t fail(Error error);

  Proof proof_;
  ThreadPool& pool_;
  Deadline deadline_;
  Hooks hooks_;
  std::uint64_t most_nodes_;
  BuiltPositions built_;
  std::vector<Proof::Branch> branches_;  // of every position on the path
  Error error_;
};

}  // namespace misere::solver
