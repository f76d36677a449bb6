#pragma once

namespace misere::losing {

// Depth is counted in eighths of a ply, so that a move can cost a part of one.
inline constexpr int kPly = 8;

// The numbers of the losing-chess search, which `misere-train tune` varies. Change one only if
// games show that it helps.
struct Parameters {
  // Fractional extensions: a safe move costs a whole ply, and an only capture nothing.
  int offer_cost = 7;
  int further_offer_cost = 5;  // in reply to a capture, as in a chain of them
  int capture_cost = 5;
  int first_move_discount = 1;  // the later moves cost as much more
  int few_moves_discount = 2;
  int lopsided_evaluation = 350;
  int lopsided_surcharge = 2;

  // A TT entry that is this much too shallow still gives a cutoff.
  int tt_entry_shortfall = 3;

  // Internal iterative reduction: from here on, a node that should have a TT move and has none
  // loses a ply.
  int iterative_reduction_depth = 32;

  // Reverse futility pruning: a position this far above beta is trusted without a search.
  int reverse_futility_depth = 48;
  int reverse_futility_margin = 33;
  int reverse_futility_margin_per_ply = 170;
  int reverse_futility_share = 6;  // the 16ths of the lead that are returned
  int improving_margin = 12;

  // ProbCut: a position above beta is first searched a ply less deeply for each such lead.
  int lead_worth_a_ply = 130;
  int least_depth_saved = 4;

  // Singular extension: the TT move is extended if a shallow search of the others stays this far
  // below it.
  int singular_depth = 42;
  int singular_entry_shortfall = 24;
  int singular_margin_per_ply = 15;
  int singular_extension = 6;
  int double_extension_margin = 185;
  int double_extension = 11;

  // Late-move pruning: safe moves are skipped after this many moves, and more with the square of
  // the depth. In 16ths.
  int late_move_pruning_base = 28;
  int late_move_pruning_growth = 20;
  // These change that number by 16ths of a doubling.
  int deficit_pruning = 42;  // for each 256 that the evaluation is below alpha
  int pv_pruning_delay = 24;
  int offer_pruning_delay = 33;

  // Bounds are drawn towards the window.
  int fail_high_damping = 10;   // the depth at which half the lead is kept
  int pruned_move_margin = 80;  // below the evaluation, for the best pruned move

  // Late-move reductions.
  int reduction_base = 6;
  int reduction_growth = 73;
  int offer_reduction_decrease = 6;
  int further_offer_reduction_decrease = 9;
  int capture_reduction_decrease = 6;
  int pv_reduction_decrease = 7;
  int root_reduction_decrease = 16;
  int history_reduction = 12;
  int cut_node_reduction = 9;
  int improving_reduction_decrease = 4;
  int deficit_worth_a_reduction = 16;  // of the evaluation below alpha
  int largest_deficit_reduction = 16;
  int correction_reduction_decrease = 5;  // for each 64 that the evaluation was corrected
  int trusted_reduction = 8;              // a fail high needs no re-search after so little

  // The re-search of a reduced move is deeper after a clear lead, and shallower after a slight one.
  int deeper_research_margin = 32;
  int shallower_research_margin = 12;
  int research_change = 4;

  // Move ordering.
  int offer_bonus = 1100;
  int standing_offer_bonus = 2600;  // for leaving another man attacked
  int killer_bonus = 3500;
  int history_bonus_base = 250;
  int history_bonus_per_ply = 380;
  int largest_history_bonus = 2200;
  int history_penalty = 10;  // these three in 16ths of the bonus
  int offer_penalty = 14;
  int fail_low_bonus = 12;
  int gain_weight = 2;

  // Correction history: the evaluation follows what searches have found after the same last move,
  // and with the mover's pieces on the same squares.
  int largest_correction = 120;
  int largest_piece_correction = 60;
  int largest_error = 250;
  int correction_rate = 11;  // in 64ths
  int largest_correction_step = 1500;

  // The alternative captures that one line may try in quiescence.
  int quiescence_choices = 6;
};

}  // namespace misere::losing
