#pragma once

// The constants of the losing-chess search. Change one only if games show that it helps.
namespace misere::losing {

// Depth is counted in eighths of a ply, so that a move can cost a part of one.
inline constexpr int kPly = 8;

// A safe move costs a whole ply and an only capture nothing. Offers and other captures cost this.
inline constexpr int kForcingMoveCost = 5;
inline constexpr int kThreatCost = 6;

// A position this far above beta is trusted without a search.
inline constexpr int kStaticCutDepth = 48;
inline constexpr int kStaticCutBase = 90;
inline constexpr int kStaticCutPerPly = 147;

// Safe moves are skipped after this many moves, and more with the square of the depth.
inline constexpr int kLateMoveBase = 5;
inline constexpr int kLateMoveGrowth = 11;

// Any quiet move is skipped if the network doubts it more than this.
inline constexpr int kLargestDoubtBase = 720;
inline constexpr int kLargestDoubtPerPly = 320;

// Late moves are first searched less deeply.
inline constexpr int kReductionBase = 10;
inline constexpr int kReductionGrowth = 44;
inline constexpr int kOfferReductionRefund = 5;
inline constexpr int kCaptureReductionRefund = 14;
inline constexpr int kPvReductionRefund = 5;
inline constexpr int kCutNodeReduction = 6;
inline constexpr int kHistoryReduction = 13;
inline constexpr int kDoubtReduction = 19;
inline constexpr int kNoTableMoveReduction = 0;

// Move ordering.
inline constexpr int kRatingDepth = 24;
inline constexpr int kRatingWeight = 20;
inline constexpr int kOfferBonus = 3600;
inline constexpr int kHistoryBonusPerPly = 200;
inline constexpr int kLargestHistoryBonus = 1600;

// The alternative captures that one line may try past the horizon.
inline constexpr int kHorizonChoices = 12;

}  // namespace misere::losing
