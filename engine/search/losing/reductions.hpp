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

constexpr int depth_cost(const losing::Parameters& parameters, MoveKind kind, int tried) {
  const int by_order =
      tried == 0 ? -parameters.first_move_discount : parameters.first_move_discount;
  if (kind == MoveKind::kSafe) return losing::kPly + by_order;
  return (kind == MoveKind::kOffer ? parameters.offer_cost : parameters.capture_cost) + by_order;
}

// What each move costs more in a position without a capture.
constexpr int depth_surcharge(const losing::Parameters& parameters, int moves, Score evaluation) {
  const int scarcity = (moves <= 6 ? 1 : 0) + (moves <= 2 ? 1 : 0);
  const bool is_lopsided = std::max(evaluation, -evaluation) > parameters.lopsided_evaluation;
  return (is_lopsided ? parameters.lopsided_surcharge : 0) -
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
                                  const Candidate& candidate, int tried) {
  using namespace losing;
  int amount = parameters.reduction_base +
               parameters.reduction_growth * log_16ths(depth / kPly) * log_16ths(tried + 1) / 8192;
  amount -= parameters.history_reduction * candidate.history / History::kLargest;
  if (candidate.kind == MoveKind::kOffer) amount -= parameters.offer_reduction_decrease;
  if (candidate.kind == MoveKind::kCapture) amount -= parameters.capture_reduction_decrease;
  return amount;
}

// What each late move is reduced more in a position whose evaluation is `deficit` below alpha.
constexpr int reduction_by_evaluation(const losing::Parameters& parameters, Score deficit,
                                      bool is_improving) {
  const int largest = parameters.largest_deficit_reduction;
  return std::clamp(deficit / parameters.deficit_worth_a_reduction, -largest / 2, largest) -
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

}  // namespace MISERE_PATH
}  // namespace misere
