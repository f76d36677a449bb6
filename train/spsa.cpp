#include "train/spsa.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace misere::train {
namespace {

constexpr std::array kTunables = {
#define TUNABLE(name, value, least, most, step) \
  Tunable{#name, &losing::Parameters::name, least, most, step},
#include "engine/search/parameters.inc"
#undef TUNABLE
};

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
