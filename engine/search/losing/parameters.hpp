#pragma once

// The constants of the losing-chess search. Change one only if games show that it helps.
namespace misere::losing {

// Depth is counted in eighths of a ply, so that a move can cost a part of one.
inline constexpr int kPly = 8;

// Fractional extensions: a safe move costs a whole ply, and an only capture nothing.
inline constexpr int kOfferCost = 7;
inline constexpr int kCaptureCost = 5;

// Reverse futility pruning: a position this far above beta is trusted without a search.
inline constexpr int kReverseFutilityDepth = 48;
inline constexpr int kReverseFutilityMargin = 33;
inline constexpr int kReverseFutilityMarginPerPly = 170;

// ProbCut: a position above beta is first searched a ply less deeply for each such lead.
inline constexpr int kLeadWorthAPly = 240;
inline constexpr int kLeastDepthSaved = 7;

// Singular extension: the TT move is extended if a shallow search of the others stays this far
// below it.
inline constexpr int kSingularDepth = 32;
inline constexpr int kSingularEntryShortfall = 24;
inline constexpr int kSingularMarginPerPly = 12;
inline constexpr int kSingularExtension = 6;
inline constexpr int kDoubleExtensionMargin = 150;
inline constexpr int kDoubleExtension = 8;

// Late-move pruning: safe moves are skipped after this many moves, and more with the square of the
// depth. In 16ths.
inline constexpr int kLateMovePruningBase = 77;
inline constexpr int kLateMovePruningGrowth = 18;

// Late-move reductions.
inline constexpr int kReductionBase = 8;
inline constexpr int kReductionGrowth = 81;
inline constexpr int kOfferReductionDecrease = 4;
inline constexpr int kCaptureReductionDecrease = 6;
inline constexpr int kPvReductionDecrease = 7;
inline constexpr int kRootReductionDecrease = 14;
inline constexpr int kHistoryReduction = 9;

// The re-search of a reduced move is deeper after a clear lead, and shallower after a slight one.
inline constexpr int kDeeperResearchMargin = 66;
inline constexpr int kShallowerResearchMargin = 12;
inline constexpr int kResearchChange = 4;

// Move ordering.
inline constexpr int kOfferBonus = 530;
inline constexpr int kHistoryBonusPerPly = 265;
inline constexpr int kLargestHistoryBonus = 1600;
inline constexpr int kGainWeight = 2;

// Correction history: the evaluation follows what searches have found after the same last move.
inline constexpr int kLargestCorrection = 133;
inline constexpr int kLargestError = 300;
inline constexpr int kCorrectionRate = 11;  // in 64ths
inline constexpr int kLargestCorrectionStep = 1500;

// The alternative captures that one line may try in quiescence.
inline constexpr int kQuiescenceChoices = 7;

}  // namespace misere::losing
