#pragma once

#include <algorithm>
#include <bit>

#include "engine/search/losing/move_order.hpp"

// How deep the losing-chess search looks at a move, and how many moves it looks at.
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

constexpr int moves_worth_trying(int depth) {
  using namespace losing;
  return (kLateMoveBase + kLateMoveGrowth * depth * depth / (kPly * kPly)) / 16;
}

constexpr int late_move_reduction(int depth, const Candidate& candidate, int tried) {
  using namespace losing;
  int amount =
      kReductionBase + kReductionGrowth * log_16ths(depth / kPly) * log_16ths(tried + 1) / 8192;
  amount -= kHistoryReduction * candidate.history / History::kLargest;
  if (candidate.kind == MoveKind::kOffer) amount -= kOfferReductionRefund;
  if (candidate.kind == MoveKind::kCapture) amount -= kCaptureReductionRefund;
  return amount;
}

// For a reduced move that has beaten alpha by `lead`.
constexpr int second_search_change(Score lead) {
  if (lead > losing::kClearLead) return losing::kSecondSearchChange;
  return lead < losing::kSlightLead ? -losing::kSecondSearchChange : 0;
}

// For a position whose evaluation is `lead` above beta.
constexpr int depth_saved_by(Score lead, int depth) {
  const int saved = std::min(lead * losing::kPly / losing::kLeadWorthAPly, depth / 2);
  return saved >= losing::kLeastDepthSaved ? saved : 0;
}

}  // namespace MISERE_PATH
}  // namespace misere
