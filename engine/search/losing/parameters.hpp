#pragma once

// The constants of the losing-chess search. Each was tuned by games, and should change only so.
namespace misere::losing {

// Depth is counted in eighths of a ply, so that a move can cost a part of one.
inline constexpr int kPly = 8;

// What a move costs. A quiet move with a choice costs a whole ply.
inline constexpr int kOnlyCaptureCost = 0;
inline constexpr int kCaptureCost = 5;
inline constexpr int kOfferCost = 5;
inline constexpr int kFewMovesRefund = 4;
inline constexpr int kFewMoves = 2;

// A position this far above beta is trusted without a search.
inline constexpr int kStaticCutDepth = 48;
inline constexpr int kStaticCutBase = 77;
inline constexpr int kStaticCutPerPly = 144;

// A safe move is skipped when the position is this far below alpha, or when it comes this late.
inline constexpr int kFutilityDepth = 32;
inline constexpr int kFutilityBase = 137;
inline constexpr int kFutilityPerPly = 134;
inline constexpr int kLateMoveBase = 5;
inline constexpr int kLateMoveGrowth = 10;

// Late moves are first searched less deeply.
inline constexpr int kReductionBase = 5;
inline constexpr int kReductionGrowth = 75;
inline constexpr int kOfferReductionRefund = 4;
inline constexpr int kCaptureReductionRefund = 9;
inline constexpr int kPvReductionRefund = 5;
inline constexpr int kCutNodeReduction = 4;
inline constexpr int kHistoryReduction = 7;
inline constexpr int kNoTableMoveReduction = 5;
inline constexpr int kNotImprovingReduction = 3;

// A table move is searched deeper when no other move comes near its score.
inline constexpr int kSingularDepth = 56;
inline constexpr int kSingularMargin = 12;
inline constexpr int kSingularExtension = 8;

// Move ordering.
inline constexpr int kOfferBonus = 3604;
inline constexpr int kForcingOfferBonus = 220;
inline constexpr int kKillerBonus = 8000;
inline constexpr int kHistoryBonusPerPly = 200;
inline constexpr int kLargestHistoryBonus = 1600;

// Past the horizon.
inline constexpr int kHorizonOffers = 1;
inline constexpr int kHorizonOfferMargin = 71;
inline constexpr int kHorizonCaptures = 12;

}  // namespace misere::losing
