#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/book/proof_book.hpp"
#include "engine/games/game_record.hpp"
#include "engine/nnue/cost.hpp"
#include "engine/solver/dfpn/goal.hpp"
#include "engine/solver/dfpn/node_value.hpp"
#include "engine/solver/dfpn/table_demand.hpp"

namespace misere::solver {

// What settles a position without a search: the game so far, endgame tables and earlier proofs.
class Oracles {
 public:
  Oracles(const GameRecord& game, const Tablebase* tablebase, const ProofBook* proofs);

  // The position must have a move, and plies left.
  [[gnu::always_inline]] std::optional<NodeValue> find(const Goal& goal) const {
    if (goal.position.is_dead_draw()) return NodeValue::disproven();
    const int men = popcount(goal.position.board().occupied());
    if (men > tablebase_men_ && men < fewest_men_to_ask_) return std::nullopt;
    return look_up(goal);
  }

  [[gnu::always_inline]] bool repeats_the_game(const Goal& goal) const {
    return !seen_twice_.empty() && is_seen_twice(goal.position);
  }

  // The cost network's heads for a goal. Those for tables know only what lies above four men.
  int cost_head_set(const Goal& goal) const {
    return cost::head_set(goal.is_attackers_turn(),
                          has_four_men_on_disk_ && popcount(goal.position.board().occupied()) > 4);
  }

  // As find(), with any clock and with a best move, which takes longer.
  std::optional<NodeValue> find_with_move(const Goal& goal) const;
  // For a goal that is about to be expanded. Its tables may have been made since it was first
  // met, or be worth making now.
  [[gnu::always_inline]] std::optional<NodeValue> find_on_demand(const Goal& goal,
                                                                 const Deadline& deadline) const {
    if (!demand_ || popcount(goal.position.board().occupied()) > tablebase_men_)
      return std::nullopt;
    return look_up_on_demand(goal, deadline);
  }
  // Null if no table is made.
  const TableDemand* demand() const { return demand_.get(); }

 private:
  std::optional<NodeValue> look_up_on_demand(const Goal& goal, const Deadline& deadline) const;
  std::optional<NodeValue> table_value(const Goal& goal) const;
  bool is_seen_twice(const LosingPosition& position) const;
  std::optional<NodeValue> look_up(const Goal& goal) const;
  static std::optional<NodeValue> value_of(const std::optional<ProofBook::Entry>& entry,
                                           const Goal& goal);
  // Neither tables nor proofs know which positions the game has had.
  bool is_free_of_history(const Goal& goal) const;

  // Once more is a draw. Other repetitions don't matter, since a proof has none of its own.
  std::vector<Key> seen_twice_;
  std::vector<LosingPosition> positions_seen_twice_;
  LosingPosition root_;
  const Tablebase* tablebase_;
  const ProofBook* proofs_;
  std::unique_ptr<TableDemand> demand_;
  int tablebase_men_;
  bool has_four_men_on_disk_;
  int fewest_men_to_ask_;  // above the tables
};

}  // namespace misere::solver
