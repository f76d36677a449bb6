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

constexpr int depth_cost(MoveKind kind) {
  if (kind == MoveKind::kSafe) return losing::kPly;
  return kind == MoveKind::kOffer ? losing::kOfferCost : losing::kCaptureCost;
}

constexpr int late_move_count(int depth) {
  using namespace losing;
  return (kLateMovePruningBase + kLateMovePruningGrowth * depth * depth / (kPly * kPly)) / 16;
}

constexpr int late_move_reduction(int depth, const Candidate& candidate, int tried) {
  using namespace losing;
  int amount =
      kReductionBase + kReductionGrowth * log_16ths(depth / kPly) * log_16ths(tried + 1) / 8192;
  amount -= kHistoryReduction * candidate.history / History::kLargest;
  if (candidate.kind == MoveKind::kOffer) amount -= kOfferReductionDecrease;
  if (candidate.kind == MoveKind::kCapture) amount -= kCaptureReductionDecrease;
  return amount;
}

// For a reduced move that has beaten alpha by `lead`.
constexpr int research_change(Score lead) {
  if (lead > losing::kDeeperResearchMargin) return losing::kResearchChange;
  return lead < losing::kShallowerResearchMargin ? -losing::kResearchChange : 0;
}

// For a position whose evaluation is `lead` above beta.
constexpr int depth_saved_by(Score lead, int depth) {
  const int saved = std::min(lead * losing::kPly / losing::kLeadWorthAPly, depth / 2);
  return saved >= losing::kLeastDepthSaved ? saved : 0;
}

}  // namespace MISERE_PATH
}  // namespace misere
