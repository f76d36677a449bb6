#pragma once

#include <algorithm>
#include <bit>

#include "engine/search/losing/move_picker.hpp"

// The formulas of the losing-chess search's extensions, reductions and pruning.
namespace misere {
inline namespace MISERE_PATH {

// Sixteen times the binary logarithm, near enough, and the same on every platform.
constexpr int log_16ths(int number) {
  const int whole = std::bit_width(static_cast<unsigned>(number) | 1U) - 1;
  return 16 * whole + (((number << 4) >> whole) & 15);
}

constexpr int depth_cost(const losing::Parameters& parameters, MoveKind kind, int tried,
                         bool follows_capture) {
  const int by_order =
      tried == 0 ? -parameters.first_move_discount : parameters.first_move_discount;
  if (kind == MoveKind::kSafe) return losing::kPly + by_order;
  if (kind == MoveKind::kCapture) return parameters.capture_cost + by_order;
  return (follows_capture ? parameters.further_offer_cost : parameters.offer_cost) + by_order;
}

// What each move costs more in a position without a capture.
constexpr int node_reduction(const losing::Parameters& parameters, int moves, Score evaluation) {
  const int scarcity = (moves <= 6 ? 1 : 0) + (moves <= 2 ? 1 : 0);
  const bool is_lopsided = std::max(evaluation, -evaluation) > parameters.lopsided_evaluation;
  return (is_lopsided ? parameters.lopsided_reduction : 0) -
         scarcity * parameters.few_moves_discount;
}

// The log_16ths of how many moves are tried before the safe ones are pruned, in a position whose
// evaluation is `deficit` below alpha.
constexpr int late_move_limit(const losing::Parameters& parameters, int depth, Score deficit) {
  using namespace losing;
  const int sixteenths = parameters.late_move_pruning_base +
                         parameters.late_move_pruning_growth * depth * depth / (kPly * kPly);
  return log_16ths(sixteenths / 16) -
         std::clamp(deficit, -200, 400) * parameters.deficit_pruning / 256;
}

constexpr int late_move_reduction(const losing::Parameters& parameters, int depth,
                                  const Candidate& candidate, int tried, bool follows_capture) {
  using namespace losing;
  int amount = parameters.reduction_base +
               parameters.reduction_growth * log_16ths(depth / kPly) * log_16ths(tried + 1) / 8192;
  amount -= parameters.history_reduction * candidate.history / History::kLargest;
  if (candidate.kind == MoveKind::kOffer) {
    amount -= follows_capture ? parameters.further_offer_reduction_decrease
                              : parameters.offer_reduction_decrease;
  }
  if (candidate.kind == MoveKind::kCapture) amount -= parameters.capture_reduction_decrease;
  return amount;
}

// What each late move is reduced more in a position whose evaluation is `deficit` below alpha,
// after a `correction` that tells how little the network is to be trusted there.
constexpr int reduction_by_evaluation(const losing::Parameters& parameters, Score deficit,
                                      Score correction, bool is_improving) {
  const int largest = parameters.largest_deficit_reduction;
  return std::clamp(deficit / parameters.deficit_worth_a_reduction, -largest / 2, largest) -
         std::max(correction, -correction) * parameters.correction_reduction_decrease / 64 -
         (is_improving ? parameters.improving_reduction_decrease : 0);
}

// For a reduced move that has beaten alpha by `lead`.
constexpr int research_change(const losing::Parameters& parameters, Score lead) {
  if (lead > parameters.deeper_research_margin) return parameters.research_change;
  return lead < parameters.shallower_research_margin ? -parameters.research_change : 0;
}

// For a position whose evaluation is `lead` above beta.
constexpr int depth_saved_by(const losing::Parameters& parameters, Score lead, int depth) {
  if (lead <= 0) return 0;
  const int saved = std::min(lead * losing::kPly / parameters.lead_worth_a_ply, depth / 2);
  return saved >= parameters.least_depth_saved ? saved : 0;
}

// A shallow search that fails high overrates its lead, so a part of that is given up.
constexpr Score damped_fail_high(const losing::Parameters& parameters, Score score, Score beta,
                                 int depth) {
  if (is_certain(score) || is_certain(beta)) return score;
  return beta + (score - beta) * depth / (depth + parameters.fail_high_damping);
}

// A position that fails low may have a better move among the pruned ones.
constexpr Score damped_fail_low(const losing::Parameters& parameters, Score score, Score alpha,
                                Score evaluation) {
  if (is_certain(score) || is_certain(alpha)) return score;
  return std::max(score, (score + std::min(evaluation - parameters.pruned_move_margin, alpha)) / 2);
}

constexpr int history_bonus(const losing::Parameters& parameters, int depth) {
  return std::min(
      parameters.history_bonus_base + parameters.history_bonus_per_ply * depth / losing::kPly,
      parameters.largest_history_bonus);
}

// For a move that was tried before the one that earned `bonus`.
constexpr int history_penalty(const losing::Parameters& parameters, int bonus, MoveKind kind) {
  return bonus *
         (kind == MoveKind::kOffer ? parameters.offer_penalty : parameters.history_penalty) / 16;
}

}  // namespace MISERE_PATH
}  // namespace misere
