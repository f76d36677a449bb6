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

constexpr int depth_cost(const losing::Parameters& parameters, MoveKind kind) {
  if (kind == MoveKind::kSafe) return losing::kPly;
  return kind == MoveKind::kOffer ? parameters.offer_cost : parameters.capture_cost;
}

constexpr int late_move_count(const losing::Parameters& parameters, int depth) {
  using namespace losing;
  return (parameters.late_move_pruning_base +
          parameters.late_move_pruning_growth * depth * depth / (kPly * kPly)) /
         16;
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
