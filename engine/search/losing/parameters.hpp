#pragma once

namespace misere::losing {

// Depth is counted in eighths of a ply, so that a move can cost a part of one.
inline constexpr int kPly = 8;

// The numbers of the losing-chess search, which `misere-train tune` varies. Change one only if
// games show that it helps.
struct Parameters {
  // Fractional extensions: a safe move costs a whole ply, and an only capture nothing.
  int offer_cost = 7;
  int capture_cost = 5;

  // Reverse futility pruning: a position this far above beta is trusted without a search.
  int reverse_futility_depth = 48;
  int reverse_futility_margin = 33;
  int reverse_futility_margin_per_ply = 170;

  // ProbCut: a position above beta is first searched a ply less deeply for each such lead.
  int lead_worth_a_ply = 240;
  int least_depth_saved = 7;

  // Singular extension: the TT move is extended if a shallow search of the others stays this far
  // below it.
  int singular_depth = 32;
  int singular_entry_shortfall = 24;
  int singular_margin_per_ply = 12;
  int singular_extension = 6;
  int double_extension_margin = 150;
  int double_extension = 8;

  // Late-move pruning: safe moves are skipped after this many moves, and more with the square of
  // the depth. In 16ths.
  int late_move_pruning_base = 77;
  int late_move_pruning_growth = 18;

  // Late-move reductions.
  int reduction_base = 8;
  int reduction_growth = 81;
  int offer_reduction_decrease = 4;
  int capture_reduction_decrease = 6;
  int pv_reduction_decrease = 7;
  int root_reduction_decrease = 14;
  int history_reduction = 9;

  // The re-search of a reduced move is deeper after a clear lead, and shallower after a slight one.
  int deeper_research_margin = 66;
  int shallower_research_margin = 12;
  int research_change = 4;

  // Move ordering.
  int offer_bonus = 530;
  int history_bonus_per_ply = 265;
  int largest_history_bonus = 1600;
  int gain_weight = 2;

  // Correction history: the evaluation follows what searches have found after the same last move.
  int largest_correction = 133;
  int largest_error = 300;
  int correction_rate = 11;  // in 64ths
  int largest_correction_step = 1500;

  // The alternative captures that one line may try in quiescence.
  int quiescence_choices = 7;
};

}  // namespace misere::losing
