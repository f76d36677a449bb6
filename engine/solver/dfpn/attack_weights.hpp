#pragma once

#include <algorithm>
#include <cmath>

#include "engine/solver/dfpn/and_or_node.hpp"
#include "engine/solver/dfpn/lookahead.hpp"
#include "engine/solver/dfpn/proof_number_table.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

// Where the attacker has many quiet moves, their proof numbers grow alike for a long time, and the
// work is spread over all. So the top of the tree gets minimax values too, from alpha-beta searches
// at its edge. They are kept as weights, by which a weak attack's proof number counts for more.
class AttackWeights {
 public:
  // The lookahead may be null.
  AttackWeights(ProofNumberTable& table, Lookahead* lookahead)
      : table_(table), lookahead_(lookahead) {}

  bool has_lookahead() const { return lookahead_ != nullptr; }
  std::uint64_t nodes() const { return has_lookahead() ? lookahead_->nodes() : 0; }

  // The best gets a weight of 1, and those with little work keep it.
  [[gnu::noinline]] void weigh(std::span<Child> attacks, const Deadline& deadline) {
    float least = INFINITY;
    for (Child& attack : attacks) {
      if (!is_in_the_top(attack)) continue;
      attack.weight = weight_of(attack, deadline);
      assert(attack.weight > 0 && std::isfinite(attack.weight));
      least = std::min(least, attack.weight);
    }
    for (Child& attack : attacks) attack.weight = is_in_the_top(attack) ? attack.weight / least : 1;
  }

  // A node whose work is mostly spread over small children is left to a lookahead.
  [[gnu::noinline]] void back_up(Key key, float work, const AndOrNode& node,
                                 const Deadline& deadline) {
    float in_the_top = 0;
    float below = 0;
    for (const Child& child : node.children) {
      if (child.value.is_open()) (is_in_the_top(child) ? in_the_top : below) += child.value.work;
    }
    if (in_the_top <= below) return;
    float best = node.is_or_node ? INFINITY : 0;
    for (const Child& child : node.children) {
      if (!is_in_the_top(child)) continue;
      const float weight = weight_of(child, deadline);
      best = node.is_or_node ? std::min(best, weight) : std::max(best, weight);
    }
    assert(best > 0 && std::isfinite(best));
    table_.store_weight(key, {best, work});
  }

 private:
  static bool is_in_the_top(const Child& child) {
    return child.value.is_open() && child.value.work >= kWorkBeforeLookahead;
  }

  float weight_of(const Child& child, const Deadline& deadline) {
    const float work = std::min(child.value.work, kMostLookaheadNodes);
    const std::optional<ProofNumberTable::Weight> known = table_.find_weight(child.goal.key());
    if (known && known->work * kGrowthBeforeANewLookahead >= work) return known->weight;
    if (deadline.has_passed()) return 1;
    const Score found =
        lookahead_->search(child.goal.position, static_cast<std::uint64_t>(work), deadline);
    const Score score = child.goal.is_attackers_turn() ? found : -found;
    const float lead =
        std::clamp(static_cast<float>(score) / kScoreOfALead, kLeastLead, kLargestLead);
    const float weight = std::exp(kLeadExponent * (lead > 0 ? std::log1p(lead) : lead));
    table_.store_weight(child.goal.key(), {weight, work});
    return weight;
  }

  ProofNumberTable& table_;
  Lookahead* lookahead_;
};

}  // namespace MISERE_PATH
}  // namespace misere::solver
