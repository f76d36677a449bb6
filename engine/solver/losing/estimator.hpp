#pragma once

#include <cmath>

#include "engine/eval/network/evaluation_cache.hpp"
#include "engine/solver/losing/goal.hpp"
#include "engine/solver/losing/oracles.hpp"
#include "engine/solver/losing/parameters.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

// The first value of a position: solved if the rules or the oracles decide it, and otherwise
// heuristic proof numbers (df-pn+) from the network and from mobility. With numbers of 1, a quiet
// position would look no harder than one in which the defender has only captures.
class Estimator {
 public:
  Estimator(const Network& network, const Oracles& oracles, Rules rules) : oracles_(oracles) {
    evaluator_.use(network, rules);
    for (std::size_t count = 0; count < logs_.size(); ++count)
      logs_[count] = std::log(static_cast<float>(count + 1));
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
    const auto all = [count = static_cast<float>(moves.size())](float first, float each) {
      return std::min((first + kLeastOfACapture) * each * count, kLargestFirstNumber);
    };
    const auto [proof, disproof] = next.numbers;
    if (attacks)
      return {{std::min(proof, kProofOfOtherCaptures), all(disproof, kDisproofOfEachCapture)}};
    return {{all(proof, kProofOfEachCapture), std::min(disproof, kDisproofOfOtherCaptures)}};
  }

  struct Mobility {
    [[gnu::always_inline]] Mobility(const Board& board, Color side, const Reach& reach,
                                    Bitboard attacked) {
      const Bitboard empty = ~board.occupied();
      const auto add = [&](Bitboard targets) {
        moves += popcount(targets);
        offers += popcount(targets & attacked);
      };
      add(PawnPushes(side, board.men(side, kPawn), empty).all());
      for (const Reach::Piece& piece : reach) add(piece.attacks & empty);
    }

    int moves = 0;
    int offers = 0;
  };

  [[gnu::noinline]] NodeValue quiet(const Goal& goal, const Reach& mover_reach) {
    constexpr int kMostQuietPlies = 12;
    const Board& board = goal.position.board();
    const bool attacks = goal.is_attackers_turn();
    const Tactics tactics(board, goal.position.side_to_move(), mover_reach);
    const Reach& waiter_reach = tactics.waiter_reach();
    const Reach& attack = attacks ? mover_reach : waiter_reach;
    const Reach& defence = attacks ? waiter_reach : mover_reach;
    const Mobility attacker(board, goal.attacker, attack, defence.all());
    const Mobility defender(board, ~goal.attacker, defence, attack.all());
    const Score score = evaluator_.evaluate(goal.position, tactics);
    const Weights facts{
        .base = 1,
        .score = static_cast<float>(attacks ? score : -score) / static_cast<float>(kScoreOfOddsE),
        .attacker_moves = logs_[attacker.moves],
        .defender_moves = logs_[defender.moves],
        .offers = logs_[attacker.offers],
        .safe_defences = logs_[defender.moves - defender.offers],
        .attacker_men = logs_[popcount(board.men(goal.attacker)) - 1],
        .defender_men = logs_[popcount(board.men(~goal.attacker)) - 1],
        .quiet_plies =
            static_cast<float>(std::min(goal.position.halfmove_clock(), kMostQuietPlies))};
    const float least =
        attacks ? kLeastProof : kLeastProofOfADefence * static_cast<float>(defender.moves + 1);
    return {
        {least + number_of(facts, attacks ? kProofWithTheMove : kProofWithoutIt),
         kLeastDisproof + number_of(facts, attacks ? kDisproofWithTheMove : kDisproofWithoutIt)}};
  }

  [[gnu::always_inline]] static float number_of(const Weights& facts, const Weights& weights) {
    const float sum =
        weights.base + weights.score * facts.score + weights.attacker_moves * facts.attacker_moves +
        weights.defender_moves * facts.defender_moves + weights.offers * facts.offers +
        weights.safe_defences * facts.safe_defences + weights.attacker_men * facts.attacker_men +
        weights.defender_men * facts.defender_men + weights.quiet_plies * facts.quiet_plies;
    return std::min(std::exp(sum), kLargestFirstNumber);
  }

  static constexpr float kLargestFirstNumber = 1e15F;

  CachedEvaluator evaluator_;
  const Oracles& oracles_;
  std::array<float, MoveList::kCapacity> logs_;  // of one more than the index
  std::uint64_t count_ = 0;
};

}  // namespace MISERE_PATH
}  // namespace misere::solver
