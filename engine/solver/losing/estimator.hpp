#pragma once

#include <cmath>

#include "engine/eval/network/judge.hpp"
#include "engine/solver/losing/oracles.hpp"
#include "engine/solver/losing/parameters.hpp"
#include "engine/solver/losing/step.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

// The first finding for a position: certain if the rules or the oracles decide it, and otherwise
// proof numbers from the network and from mobility.
class Estimator {
 public:
  Estimator(const Network& network, const Oracles& oracles, Rules rules) : oracles_(oracles) {
    judge_.use(network, rules);
  }

  std::uint64_t count() const { return count_; }

  Finding estimate(const Goal& goal, int choices = static_cast<int>(kChoices)) {
    ++count_;
    const LosingPosition& position = goal.position;
    const LosingMoveGenerator generator(position);
    const bool must_capture = generator.must_capture();
    if (!must_capture && !generator.has_quiet_move()) {
      const bool is_won = position.final_outcome().winner == goal.attacker;
      return is_won ? Finding::proven(0, 1) : Finding::refuted();
    }
    if (goal.plies_left <= 0) return Finding::refuted(0);
    if (const std::optional<Finding> known = oracles_.find(goal)) return *known;
    return must_capture ? through_captures(goal, generator, choices) : quiet(goal, generator);
  }

 private:
  // The network knows no position with a capture, so these are played out. `choices` is how many
  // more alternatives a line may branch into.
  Finding through_captures(const Goal& goal, const LosingMoveGenerator& generator, int choices) {
    MoveList moves;
    generator.add_captures(moves);
    const int followed = std::clamp(choices + 1, 1, moves.size());
    const bool attacks = goal.is_attackers_turn();
    float least = ProofNumbers::kEndless;
    float sum = 0;
    float size = 1;
    for (int index = 0; index < followed; ++index) {
      const Finding next = estimate(goal.after(moves[index]), choices - followed + 1);
      const auto [own, other] = attacks ? std::pair(next.numbers.proof, next.numbers.disproof)
                                        : std::pair(next.numbers.disproof, next.numbers.proof);
      if (own == 0)
        return attacks ? Finding::proven(1, next.size + 1, moves[index])
                       : Finding::refuted(kFiftyMovePlies, moves[index]);
      least = std::min(least, own);
      sum += other;
      size += next.size;
    }
    if (followed < moves.size()) {
      least = std::min(least, kUnknownCapture);
      sum = (sum + 1) * static_cast<float>(moves.size()) / static_cast<float>(followed);
    }
    if (sum == 0) return attacks ? Finding::refuted() : Finding::proven(1, size);
    sum = std::min(sum, ProofNumbers::kEndless);
    return {attacks ? ProofNumbers{least, sum} : ProofNumbers{sum, least}};
  }

  [[gnu::always_inline]] static int mobility(const Board& board, Color side, const Reach& reach) {
    int moves = popcount(PawnPushes(side, board.men(side, kPawn), ~board.occupied()).all());
    for (const Reach::Piece& piece : reach) moves += popcount(piece.attacks & ~board.occupied());
    return moves;
  }

  Finding quiet(const Goal& goal, const LosingMoveGenerator& generator) {
    const LosingPosition& position = goal.position;
    const Board& board = position.board();
    const bool attacks = goal.is_attackers_turn();
    const float score = (attacks ? 1 : -1) * judge_.evaluate(position, generator.reach()) / 200.0F;
    const float moves =
        std::log(1.0F + mobility(board, position.side_to_move(), generator.reach()));
    const float own = popcount(board.men(goal.attacker));
    const float their = popcount(board.men(~goal.attacker));
    const float clock = position.halfmove_clock();
    const float bent = score > kKnee ? kKnee + (score - kKnee) * kBeyond : score;
    const float proof =
        -kPScore * bent + (attacks ? kPAttMoves * moves + kPAtt : kPDefMoves * moves) +
        kPOwn * std::log(own) + kPTheir * std::log(their) + kPClock * std::min(clock, 20.0F);
    const float disproof =
        kDScore * score + (attacks ? kDAttMoves * moves + kDAtt : kDDefMoves * moves);
    return {{std::exp(std::min(proof, 40.0F)) + kPFloor,
             std::exp(std::min(disproof, 40.0F)) + kDFloor}};
  }

  const Oracles& oracles_;
  Judge judge_;
  std::uint64_t count_ = 0;
};

}  // namespace MISERE_PATH
}  // namespace misere::solver
