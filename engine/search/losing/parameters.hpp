#pragma once

// The constants of the losing-chess search. Change one only if games show that it helps.
namespace misere::losing {

// Depth is counted in eighths of a ply, so that a move can cost a part of one.
inline constexpr int kPly = 8;

// A safe move costs a whole ply and an only capture nothing. Offers and other captures cost this.
inline constexpr int kForcingMoveCost = 5;

// A position this far above beta is trusted without a search.
inline constexpr int kStaticCutDepth = 48;
inline constexpr int kStaticCutBase = 77;
inline constexpr int kStaticCutPerPly = 144;

// Safe moves are skipped after this many moves, and more with the square of the depth.
inline constexpr int kLateMoveBase = 5;
inline constexpr int kLateMoveGrowth = 10;

// Late moves are first searched less deeply.
inline constexpr int kReductionBase = 8;
inline constexpr int kReductionGrowth = 75;
inline constexpr int kOfferReductionRefund = 4;
inline constexpr int kCaptureReductionRefund = 9;
inline constexpr int kPvReductionRefund = 5;
inline constexpr int kHistoryReduction = 7;

// Move ordering.
inline constexpr int kOfferBonus = 3604;
inline constexpr int kHistoryBonusPerPly = 200;
inline constexpr int kLargestHistoryBonus = 1600;

// The alternative captures that one line may try past the horizon.
inline constexpr int kHorizonChoices = 12;

}  // namespace misere::losing
