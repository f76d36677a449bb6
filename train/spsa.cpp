#include "train/spsa.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace misere::train {
namespace {

using losing::Parameters;

#define MISERE_TUNABLE(member, least, most, step) \
  Tunable { #member, &Parameters::member, least, most, step }

constexpr std::array kTunables = {
    MISERE_TUNABLE(offer_cost, 2, 10, 1),
    MISERE_TUNABLE(further_offer_cost, 2, 10, 1),
    MISERE_TUNABLE(capture_cost, 1, 10, 1),
    MISERE_TUNABLE(first_move_discount, 0, 4, 1),
    MISERE_TUNABLE(few_moves_discount, 0, 4, 1),
    MISERE_TUNABLE(lopsided_evaluation, 100, 1000, 60),
    MISERE_TUNABLE(lopsided_surcharge, 0, 8, 1),
    MISERE_TUNABLE(tt_entry_shortfall, 0, 7, 2),
    MISERE_TUNABLE(iterative_reduction_depth, 16, 96, 8),
    MISERE_TUNABLE(reverse_futility_depth, 8, 120, 8),
    MISERE_TUNABLE(reverse_futility_margin, 0, 300, 20),
    MISERE_TUNABLE(reverse_futility_margin_per_ply, 20, 400, 25),
    MISERE_TUNABLE(reverse_futility_share, 0, 16, 2),
    MISERE_TUNABLE(improving_margin, 0, 100, 15),
    MISERE_TUNABLE(lead_worth_a_ply, 50, 800, 40),
    MISERE_TUNABLE(least_depth_saved, 2, 24, 2),
    MISERE_TUNABLE(singular_depth, 16, 96, 5),
    MISERE_TUNABLE(singular_entry_shortfall, 8, 48, 4),
    MISERE_TUNABLE(singular_margin_per_ply, 1, 50, 4),
    MISERE_TUNABLE(singular_extension, 0, 8, 1),
    MISERE_TUNABLE(double_extension_margin, 20, 500, 30),
    MISERE_TUNABLE(double_extension, 0, 16, 2),
    MISERE_TUNABLE(late_move_pruning_base, 16, 240, 16),
    MISERE_TUNABLE(late_move_pruning_growth, 2, 64, 5),
    MISERE_TUNABLE(deficit_pruning, 0, 80, 6),
    MISERE_TUNABLE(pv_pruning_delay, 0, 80, 8),
    MISERE_TUNABLE(offer_pruning_delay, 0, 80, 6),
    MISERE_TUNABLE(fail_high_damping, 0, 40, 4),
    MISERE_TUNABLE(pruned_move_margin, 0, 400, 40),
    MISERE_TUNABLE(reduction_base, 0, 24, 2),
    MISERE_TUNABLE(reduction_growth, 20, 200, 12),
    MISERE_TUNABLE(offer_reduction_decrease, 0, 16, 2),
    MISERE_TUNABLE(further_offer_reduction_decrease, 0, 24, 3),
    MISERE_TUNABLE(capture_reduction_decrease, 0, 24, 2),
    MISERE_TUNABLE(pv_reduction_decrease, 0, 24, 2),
    MISERE_TUNABLE(root_reduction_decrease, 0, 32, 3),
    MISERE_TUNABLE(history_reduction, 0, 32, 3),
    MISERE_TUNABLE(cut_node_reduction, 0, 20, 3),
    MISERE_TUNABLE(improving_reduction_decrease, 0, 16, 2),
    MISERE_TUNABLE(deficit_worth_a_reduction, 6, 80, 4),
    MISERE_TUNABLE(largest_deficit_reduction, 0, 40, 4),
    MISERE_TUNABLE(correction_reduction_decrease, 0, 16, 2),
    MISERE_TUNABLE(trusted_reduction, 0, 24, 3),
    MISERE_TUNABLE(deeper_research_margin, 10, 300, 20),
    MISERE_TUNABLE(shallower_research_margin, 0, 80, 6),
    MISERE_TUNABLE(research_change, 0, 8, 1),
    MISERE_TUNABLE(offer_bonus, -2000, 4000, 400),
    MISERE_TUNABLE(standing_offer_bonus, -2000, 6000, 600),
    MISERE_TUNABLE(killer_bonus, 0, 10000, 1000),
    MISERE_TUNABLE(history_bonus_base, 0, 1000, 100),
    MISERE_TUNABLE(history_bonus_per_ply, 20, 800, 50),
    MISERE_TUNABLE(largest_history_bonus, 200, 4000, 300),
    MISERE_TUNABLE(history_penalty, 0, 32, 3),
    MISERE_TUNABLE(offer_penalty, 0, 32, 3),
    MISERE_TUNABLE(fail_low_bonus, 0, 32, 4),
    MISERE_TUNABLE(gain_weight, 0, 8, 1),
    MISERE_TUNABLE(largest_correction, 0, 400, 30),
    MISERE_TUNABLE(largest_piece_correction, 0, 400, 30),
    MISERE_TUNABLE(largest_error, 50, 800, 50),
    MISERE_TUNABLE(correction_rate, 1, 40, 3),
    MISERE_TUNABLE(largest_correction_step, 200, 6000, 300),
    MISERE_TUNABLE(quiescence_choices, 1, 20, 2),
};
#undef MISERE_TUNABLE
static_assert(kTunables.size() * sizeof(int) == sizeof(Parameters), "a parameter has no bounds");

}  // namespace

std::span<const Tunable> tunables() { return kTunables; }

void Shifts::add(const Shifts& other) {
  pairs += other.pairs;
  start = other.start;
  for (std::size_t index = 0; index < amounts.size(); ++index)
    amounts[index] += other.amounts[index];
}

double Shifts::value(std::size_t index) const {
  const Tunable& tunable = kTunables[index];
  return std::clamp<double>(start.*tunable.member + double{amounts[index]}, tunable.least,
                            tunable.most);
}

// The steps and the rate fall by Spall's exponents.
Trial::Trial(const Shifts& so_far, std::uint64_t all_pairs, Random& random) : start_(so_far.start) {
  const auto all = static_cast<double>(all_pairs);
  const auto done = static_cast<double>(so_far.pairs + 1);
  const double widening = std::pow(all / done, 0.101);
  // At this rate, chance alone moves a value by about a third of its step in a whole run.
  const double rate = 0.2 / std::sqrt(all) * std::pow(1.1 * all / (0.1 * all + done), 0.602);
  for (std::size_t index = 0; index < kTunables.size(); ++index) {
    const Tunable& tunable = kTunables[index];
    const double step = random.below(2) == 0 ? tunable.step : -tunable.step;
    // Rounding at random lets a value between two whole numbers count.
    const double fraction = random.below(1000) / 1000.0;
    const auto whole = [&](double offset) {
      return std::clamp(static_cast<int>(std::floor(so_far.value(index) + offset + fraction)),
                        tunable.least, tunable.most);
    };
    first_.*tunable.member = whole(step * widening);
    second_.*tunable.member = whole(-step * widening);
    shift_of_a_win_.push_back(rate * step / widening);
  }
}

Shifts Trial::shifts(int lead) const {
  Shifts moved{.pairs = 1, .start = start_};
  for (std::size_t index = 0; index < kTunables.size(); ++index)
    moved.amounts[index] = static_cast<float>(lead * shift_of_a_win_[index]);
  return moved;
}

}  // namespace misere::train
