#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>

#include "engine/solver/dfpn/goal.hpp"
#include "engine/solver/dfpn/node_value.hpp"
#include "engine/solver/dfpn/parameters.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

struct Child : ForcedSequence {
  using ForcedSequence::ForcedSequence;

  // The plies of the 50 moves that a solved value means for the parent.
  int plies_for_parent() const {
    if (plies_to_reset == 0) return value.plies + 1;
    return value.is_proven() ? plies_to_reset : kFiftyMovePlies;
  }

  NodeValue value;
  bool is_assessed = false;
  bool is_held_back = false;  // see Steering
};

// Proof numbers in negamax form: the side to move wants φ to be zero, and its opponent δ.
struct PhiDelta {
  static PhiDelta of(ProofNumbers numbers, bool is_or_node) {
    return is_or_node ? PhiDelta{numbers.proof, numbers.disproof}
                      : PhiDelta{numbers.disproof, numbers.proof};
  }
  ProofNumbers plain(bool is_or_node) const {
    return is_or_node ? ProofNumbers{phi, delta} : ProofNumbers{delta, phi};
  }

  float phi;
  float delta;
};

// A node's children, and what their values mean for it. At an OR node the attacker is to move, and
// one proven child proves it; at an AND node the defender is, and all must be proven.
struct AndOrNode {
  static constexpr PhiDelta kNoMoves{ProofNumbers::kInfinity, 0};

  bool is_decided_by(const Child& child) const {
    return is_or_node ? child.value.is_proven() : child.value.is_disproven();
  }
  PhiDelta numbers_of(const Child& child) const {
    return PhiDelta::of(child.value.numbers, is_or_node);
  }
  // The child with the least is searched next.
  float rank_of(const Child& child) const {
    const float phi = numbers_of(child).phi;
    assert(child.value.is_open());
    if (child.is_held_back) [[unlikely]]
      return std::min(phi, ProofNumbers::kInfinity / (4 * kHeldBackFactor)) * kHeldBackFactor;
    return is_or_node ? rank_of_attack(phi, child.value.work) : phi;
  }
  bool has_deferred_moves() const { return deferred.delta > 0; }
  bool needs_deferred_moves() const {
    const auto is_cheaper = [this](const Child& child) {
      return numbers_of(child).phi <= deferred.phi;
    };
    return has_deferred_moves() && std::none_of(children.begin(), children.end(), is_cheaper);
  }

  // φ is that of the move that is searched next, and δ the sum of all their δs.
  NodeValue back_up() const {
    assert(!children.empty() || has_deferred_moves());
    assert(is_or_node || !has_deferred_moves());
    PhiDelta total = deferred;
    float least_rank = deferred.phi;
    bool is_open = has_deferred_moves();
    for (const Child& child : children) {
      assert(child.value.is_consistent());
      const PhiDelta numbers = numbers_of(child);
      const float rank = child.value.is_open() ? rank_of(child) : numbers.phi;
      total = {rank < least_rank ? numbers.phi : total.phi, total.delta + numbers.delta};
      least_rank = std::min(least_rank, rank);
      is_open = is_open || child.value.is_open();
    }
    if (total.phi == 0 || !is_open) return solved_value();
    // Sums grow without end in a cycle.
    ProofNumbers numbers = total.plain(is_or_node);
    numbers.disproof = std::min(numbers.disproof, ProofNumbers::kInfinity / 2);
    return numbers.proof < ProofNumbers::kInfinity ? NodeValue{numbers} : NodeValue::repeating();
  }

  struct Selection {
    Child* child;
    ProofNumbers threshold;
  };

  // The most-proving child, and the numbers at which the search must come back from it.
  // `virtual_cost` gives the factor by which other threads make a child less attractive.
  template <class VirtualCost>
  Selection select(ProofNumbers total, ProofNumbers threshold, VirtualCost virtual_cost) const {
    assert(!total.reach(threshold));
    Child* best = nullptr;
    double best_cost = INFINITY;
    double second_cost = INFINITY;
    for (Child& child : children) {
      if (!child.value.is_open()) continue;
      const double cost = rank_of(child) * virtual_cost(child);
      second_cost = std::min(second_cost, std::max(cost, best_cost));
      if (cost < best_cost) std::tie(best, best_cost) = std::pair(&child, cost);
    }
    assert(best != nullptr);  // since the node is open
    const PhiDelta now = numbers_of(*best);
    const auto rival =
        static_cast<float>(std::min(now.phi * second_cost / best_cost, double{deferred.phi}));
    PhiDelta next = PhiDelta::of(threshold, is_or_node);
    // The 1+ε trick: stay well past the second best, or the search would switch back and forth.
    next.phi =
        std::min(next.phi, rival * (is_or_node ? kOrNodeEpsilonFactor : kAndNodeEpsilonFactor));
    next.delta += now.delta - PhiDelta::of(total, is_or_node).delta;
    // Rounding must not leave a child with nothing to do.
    const auto above = [](float number, float wanted) {
      constexpr float kLeastGrowth = 1.02F;
      return std::min(std::max(number * kLeastGrowth, wanted), ProofNumbers::kInfinity);
    };
    return {best,
            PhiDelta{above(now.phi, next.phi), above(now.delta, next.delta)}.plain(is_or_node)};
  }

  std::span<Child> children;
  bool is_or_node;
  PhiDelta deferred = kNoMoves;  // stands for the moves that are not among the children yet

 private:
  // No child is open, or one decides.
  [[gnu::noinline]] NodeValue solved_value() const {
    const Child* best = nullptr;
    bool is_repeating = false;
    int plies = is_or_node ? kFiftyMovePlies : 0;
    float size = 1;
    for (const Child& child : children) {
      if (is_decided_by(child) && (best == nullptr || child.value.size < best->value.size))
        best = &child;
      is_repeating = is_repeating || child.value.is_repeating();
      plies = is_or_node ? std::min(plies, child.plies_for_parent())
                         : std::max(plies, child.plies_for_parent());
      size = std::min(size + child.value.size, ProofNumbers::kInfinity);
    }
    if (best != nullptr) {
      return is_or_node
                 ? NodeValue::proven(best->plies_for_parent(), best->value.size + 1, best->move)
                 : NodeValue::disproven(best->plies_for_parent(), best->move);
    }
    assert(!has_deferred_moves());
    if (is_repeating) return NodeValue::repeating();
    return is_or_node ? NodeValue::disproven(plies) : NodeValue::proven(plies, size);
  }
};

}  // namespace MISERE_PATH
}  // namespace misere::solver
