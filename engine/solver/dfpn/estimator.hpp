#pragma once

#include <cmath>

#include "engine/nnue/cached_evaluator.hpp"
#include "engine/solver/dfpn/goal.hpp"
#include "engine/solver/dfpn/oracles.hpp"
#include "engine/solver/dfpn/parameters.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

// The first value of a position: solved if the rules or the oracles decide it, and otherwise
// heuristic proof numbers (df-pn+) from the cost network. With numbers of 1, a quiet
// position would look no harder than one in which the defender has only captures.
class Estimator {
 public:
  Estimator(const Network& costs, const Oracles& oracles, Rules rules) : oracles_(oracles) {
    evaluator_.use(costs, rules);
  }

  std::uint64_t count() const { return count_; }

  NodeValue estimate(const Goal& goal) {
    ++count_;
    const LosingPosition& position = goal.position;
    evaluator_.prefetch(position);
    const LosingMoveGenerator generator(position);
    const bool must_capture = generator.must_capture();
    if (!must_capture && !generator.has_quiet_move()) {
      const bool is_won = position.final_outcome().winner == goal.attacker;
      return is_won ? NodeValue::proven(0, 1) : NodeValue::disproven();
    }
    if (goal.plies_left <= 0) return NodeValue::disproven(0);
    if (const std::optional<NodeValue> known = oracles_.find(goal)) return *known;
    return must_capture ? after_capture(goal, generator) : quiet(goal, generator.reach());
  }

  // The position must have a move, and no capture.
  [[gnu::always_inline]] float log_cost(const Goal& goal, const Reach& reach) {
    const Score output = evaluator_.evaluate(goal.position, reach, oracles_.cost_head_set(goal));
    return std::clamp(cost::log_of(output), 0.0F, cost::kLargestLog);
  }

 private:
  // The network knows no position with a capture.
  NodeValue after_capture(const Goal& goal, const LosingMoveGenerator& generator) {
    MoveList moves;
    generator.add_captures(moves);
    const NodeValue next = estimate(goal.after(moves[0]));
    const bool attacks = goal.is_attackers_turn();
    if (next.is_proven() && (attacks || moves.size() == 1))
      return NodeValue::proven(1, next.size + 1, moves[0]);
    if (next.is_disproven() && (!attacks || moves.size() == 1))
      return NodeValue::disproven(kFiftyMovePlies, moves[0]);
    if (moves.size() == 1) return next;
    const auto [proof, disproof] = next.numbers;
    if (attacks)
      return {{std::min(proof, kProofOfOtherCaptures), disproof + kDisproofOfOtherCaptures}};
    const float all = (proof + kLeastProofOfACapture) * static_cast<float>(moves.size());
    return {{all, std::clamp(kProofTimesDisproof / all, ProofNumbers::kLeast, disproof)}};
  }

  [[gnu::noinline]] NodeValue quiet(const Goal& goal, const Reach& reach) {
    const float log = log_cost(goal, reach);
    assert(goal.plies_left > 0 && !goal.position.is_dead_draw());
    const auto plies =
        static_cast<float>(std::min(goal.position.halfmove_clock(), kMostQuietPlies));
    return {{std::exp(kFirstProof.at(log) + kLogProofOfAQuietPly * plies),
             std::exp(kFirstDisproof.at(log))}};
  }

  const Oracles& oracles_;
  std::uint64_t count_ = 0;
  EvaluationCache cache_;
  CachedEvaluator evaluator_{cache_};
};

}  // namespace MISERE_PATH
}  // namespace misere::solver
