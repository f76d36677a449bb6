#pragma once

#include <algorithm>
#include <cmath>

#include "engine/solver/losing/and_or_node.hpp"
#include "engine/solver/losing/lookahead.hpp"
#include "engine/solver/losing/proof_number_table.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

// Where the attacker has many quiet moves, their proof numbers grow alike for a long time, and the
// work is spread over all. An alpha-beta search of each tells the strong ones, and the numbers of
// the others count for more.
class AttackWeights {
 public:
  AttackWeights(ProofNumberTable& table, Lookahead lookahead)
      : table_(table), lookahead_(std::move(lookahead)) {}

  std::uint64_t nodes() const { return nodes_; }

  // `expanded` is this thread's count of expansions.
  [[gnu::noinline]] void weigh(std::span<Child> attacks, std::uint64_t expanded,
                               const Deadline& deadline) {
    float most_work = 0;
    float second_most = 0;
    for (Child& attack : attacks) {
      attack.weight = 1;
      if (!attack.value.is_open()) continue;
      second_most = std::max(second_most, std::min(most_work, attack.value.work));
      most_work = std::max(most_work, attack.value.work);
    }
    if (!lookahead_ || !is_time_to_weigh(expanded) || second_most < kWorkBeforeLookahead) return;

    const auto is_weighed = [](const Child& attack) {
      return attack.value.is_open() && attack.value.work >= kWorkBeforeLookahead;
    };
    float least = INFINITY;
    for (Child& attack : attacks) {
      if (!is_weighed(attack)) continue;
      // Scores from very different depths can't be compared.
      const float nodes = std::min({attack.value.work, 2 * second_most, kMostLookaheadNodes});
      attack.weight = weight_of(attack.goal, nodes, deadline);
      least = std::min(least, attack.weight);
    }
    for (Child& attack : attacks) {
      if (is_weighed(attack)) attack.weight /= least;
    }
  }

 private:
  // A deep combination often scores badly, and a slow win well. So the plain proof numbers come
  // first, and keep a share of the time.
  static bool is_time_to_weigh(std::uint64_t expanded) {
    return expanded >= kExpansionsBeforeLookahead &&
           expanded / kExpansionsOfATurn % kTurnsOfACycle != kTurnsOfACycle - 1;
  }

  float weight_of(const Goal& goal, float nodes, const Deadline& deadline) {
    const std::optional<ProofNumberTable::Weight> known = table_.find_weight(goal.key());
    if (known && known->nodes * kGrowthBeforeANewLookahead >= nodes) return known->weight;
    if (deadline.has_passed()) return 1;
    const LookaheadResult found =
        lookahead_(goal.position, static_cast<std::uint64_t>(nodes), deadline);
    nodes_ += found.nodes;
    const auto score = static_cast<float>(goal.is_attackers_turn() ? found.score : -found.score);
    const float lead = std::clamp(score / kScoreOfALead, kLeastLead, kLargestLead);
    const float weight = std::exp(kLeadExponent * (lead > 0 ? std::log1p(lead) : lead));
    table_.store_weight(goal.key(), {weight, nodes});
    return weight;
  }

  ProofNumberTable& table_;
  Lookahead lookahead_;
  std::uint64_t nodes_ = 0;
};

}  // namespace MISERE_PATH
}  // namespace misere::solver
