#pragma once

// The constants of the losing-chess search. Change one only if games show that it helps.
namespace misere::losing {

// Depth is counted in eighths of a ply, so that a move can cost a part of one.
inline constexpr int kPly = 8;

// A safe move costs a whole ply and an only capture nothing. Offers and other captures cost this.
inline constexpr int kForcingMoveCost = 7;

// A position this far above beta is trusted without a search.
inline constexpr int kStaticCutDepth = 48;
inline constexpr int kStaticCutBase = 37;
inline constexpr int kStaticCutPerPly = 195;

// Safe moves are skipped after this many moves, and more with the square of the depth.
inline constexpr int kLateMoveBase = 5;
inline constexpr int kLateMoveGrowth = 13;

// Late moves are first searched less deeply.
inline constexpr int kReductionBase = 10;
inline constexpr int kReductionGrowth = 77;
inline constexpr int kOfferReductionRefund = 3;
inline constexpr int kCaptureReductionRefund = 5;
inline constexpr int kPvReductionRefund = 5;
inline constexpr int kHistoryReduction = 7;

// Move ordering.
inline constexpr int kOfferBonus = 2056;
inline constexpr int kHistoryBonusPerPly = 200;
inline constexpr int kLargestHistoryBonus = 1600;

// The alternative captures that one line may try past the horizon.
inline constexpr int kHorizonChoices = 8;

}  // namespace misere::losing
