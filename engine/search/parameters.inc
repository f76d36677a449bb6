// The numbers of the losing-chess search. Change one only if games show that it helps.
//
// TUNABLE(name, value, least, most, step): `misere-train tune` keeps it within those bounds, and
// by the end of a run tries steps of that size, which change the strength by a few Elo.

// Fractional extensions: a safe move costs a whole ply, and an only capture nothing.
TUNABLE(offer_cost, 7, 2, 10, 1)
TUNABLE(further_offer_cost, 5, 2, 10, 1)  // in reply to a capture, as in a chain of them
TUNABLE(capture_cost, 5, 1, 10, 1)
TUNABLE(first_move_discount, 1, 0, 4, 1)  // the later moves cost as much more
TUNABLE(few_moves_discount, 2, 0, 4, 1)
TUNABLE(lopsided_evaluation, 350, 100, 1000, 60)
TUNABLE(lopsided_reduction, 2, 0, 8, 1)

// A TT entry that is this much too shallow still gives a cutoff.
TUNABLE(tt_entry_shortfall, 3, 0, 7, 2)

// Internal iterative reduction: from here on, a node that should have a TT move and has none
// loses a ply.
TUNABLE(iterative_reduction_depth, 32, 16, 96, 8)

// Reverse futility pruning: a position this far above beta is trusted without a search.
TUNABLE(reverse_futility_depth, 48, 8, 120, 8)
TUNABLE(reverse_futility_margin, 33, 0, 300, 20)
TUNABLE(reverse_futility_margin_per_ply, 170, 20, 400, 25)
TUNABLE(reverse_futility_share, 6, 0, 16, 2)  // the 16ths of the lead that are returned
TUNABLE(improving_margin, 12, 0, 100, 15)

// ProbCut: a position above beta is first searched a ply less deeply for each such lead.
TUNABLE(lead_worth_a_ply, 130, 50, 800, 40)
TUNABLE(least_depth_saved, 4, 2, 24, 2)

// Singular extension: the TT move is extended if a shallow search of the others stays this far
// below it.
TUNABLE(singular_depth, 42, 16, 96, 5)
TUNABLE(singular_entry_shortfall, 24, 8, 48, 4)
TUNABLE(singular_margin_per_ply, 15, 1, 50, 4)
TUNABLE(singular_extension, 6, 0, 8, 1)
TUNABLE(double_extension_margin, 185, 20, 500, 30)
TUNABLE(double_extension, 11, 0, 16, 2)

// Late-move pruning: safe moves are skipped after this many moves, and more with the square of
// the depth. In 16ths.
TUNABLE(late_move_pruning_base, 28, 16, 240, 16)
TUNABLE(late_move_pruning_growth, 20, 2, 64, 5)
// These change that number by 16ths of a doubling.
TUNABLE(deficit_pruning, 42, 0, 80, 6)  // for each 256 that the evaluation is below alpha
TUNABLE(pv_pruning_delay, 24, 0, 80, 8)
TUNABLE(offer_pruning_delay, 33, 0, 80, 6)

// Bounds are drawn towards the window.
TUNABLE(fail_high_damping, 10, 0, 40, 4)  // the depth at which half the lead is kept
TUNABLE(pruned_move_margin, 80, 0, 400, 40)  // below the evaluation, for the best pruned move

// Late-move reductions.
TUNABLE(reduction_base, 6, 0, 24, 2)
TUNABLE(reduction_growth, 73, 20, 200, 12)
TUNABLE(offer_reduction_decrease, 6, 0, 16, 2)
TUNABLE(further_offer_reduction_decrease, 9, 0, 24, 3)
TUNABLE(capture_reduction_decrease, 6, 0, 24, 2)
TUNABLE(pv_reduction_decrease, 7, 0, 24, 2)
TUNABLE(root_reduction_decrease, 16, 0, 32, 3)
TUNABLE(history_reduction, 12, 0, 32, 3)
TUNABLE(cut_node_reduction, 9, 0, 20, 3)
TUNABLE(improving_reduction_decrease, 4, 0, 16, 2)
TUNABLE(deficit_worth_a_reduction, 16, 6, 80, 4)  // of the evaluation below alpha
TUNABLE(largest_deficit_reduction, 16, 0, 40, 4)
TUNABLE(correction_reduction_decrease, 5, 0, 16, 2)  // for each 64 that the evaluation was corrected
TUNABLE(trusted_reduction, 8, 0, 24, 3)  // a fail high needs no re-search after so little

// The re-search of a reduced move is deeper after a clear lead, and shallower after a slight one.
TUNABLE(deeper_research_margin, 32, 10, 300, 20)
TUNABLE(shallower_research_margin, 12, 0, 80, 6)
TUNABLE(research_change, 4, 0, 8, 1)

// Move ordering.
TUNABLE(offer_bonus, 1100, -2000, 4000, 400)
TUNABLE(standing_offer_bonus, 2600, -2000, 6000, 600)  // for leaving another man attacked
TUNABLE(killer_bonus, 3500, 0, 10000, 1000)
TUNABLE(history_bonus_base, 250, 0, 1000, 100)
TUNABLE(history_bonus_per_ply, 380, 20, 800, 50)
TUNABLE(largest_history_bonus, 2200, 200, 4000, 300)
TUNABLE(history_penalty, 10, 0, 32, 3)  // these three in 16ths of the bonus
TUNABLE(offer_penalty, 14, 0, 32, 3)
TUNABLE(fail_low_bonus, 12, 0, 32, 4)
TUNABLE(gain_weight, 2, 0, 8, 1)

// Correction history: the evaluation follows what searches have found after the same last move,
// and with the mover's pieces on the same squares.
TUNABLE(largest_correction, 120, 0, 400, 30)
TUNABLE(largest_piece_correction, 60, 0, 400, 30)
TUNABLE(largest_error, 250, 50, 800, 50)
TUNABLE(correction_rate, 11, 1, 40, 3)  // in 64ths
TUNABLE(largest_correction_step, 1500, 200, 6000, 300)

// The alternative captures that one line may try in quiescence.
TUNABLE(quiescence_choices, 6, 1, 20, 2)
