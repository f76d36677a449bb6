#pragma once

// The constants of the losing-chess search. Change one only if games show that it helps.
namespace misere::losing {

// Depth is counted in eighths of a ply, so that a move can cost a part of one.
inline constexpr int kPly = 8;

// A safe move costs a whole ply, and an only capture nothing.
inline constexpr int kOfferCost = 7;
inline constexpr int kCaptureCost = 5;

// A position this far above beta is trusted without a search.
inline constexpr int kStaticCutDepth = 48;
inline constexpr int kStaticCutBase = 33;
inline constexpr int kStaticCutPerPly = 170;

// Any other position above beta may show it with less depth: a ply less for each such lead.
inline constexpr int kLeadWorthAPly = 240;
inline constexpr int kLeastDepthSaved = 7;

// The table's move costs less if a shallow search of the others stays this far below it.
inline constexpr int kSingularDepth = 32;
inline constexpr int kSingularEntryShortfall = 24;
inline constexpr int kSingularMarginPerPly = 12;
inline constexpr int kSingularRefund = 6;
inline constexpr int kOnlyMoveMargin = 150;
inline constexpr int kOnlyMoveRefund = 8;

// Safe moves are skipped after this many moves, and more with the square of the depth. In 16ths.
inline constexpr int kLateMoveBase = 77;
inline constexpr int kLateMoveGrowth = 18;

// Late moves are first searched less deeply.
inline constexpr int kReductionBase = 8;
inline constexpr int kReductionGrowth = 81;
inline constexpr int kOfferReductionRefund = 4;
inline constexpr int kCaptureReductionRefund = 6;
inline constexpr int kPvReductionRefund = 7;
inline constexpr int kRootReductionRefund = 14;
inline constexpr int kHistoryReduction = 9;

// The second search of a late move is deeper after a clear lead, and shallower after a slight one.
inline constexpr int kClearLead = 66;
inline constexpr int kSlightLead = 12;
inline constexpr int kSecondSearchChange = 4;

// Move ordering.
inline constexpr int kOfferBonus = 530;
inline constexpr int kHistoryBonusPerPly = 265;
inline constexpr int kLargestHistoryBonus = 1600;
inline constexpr int kGainWeight = 2;

// The evaluation is corrected by what searches have found after the same last move.
inline constexpr int kLargestCorrection = 133;
inline constexpr int kLargestError = 300;
inline constexpr int kCorrectionRate = 11;  // in 64ths
inline constexpr int kLargestCorrectionStep = 1500;

// The alternative captures that one line may try past the horizon.
inline constexpr int kHorizonChoices = 7;

}  // namespace misere::losing
