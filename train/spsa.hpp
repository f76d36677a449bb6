#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/search/parameters.hpp"

// Simultaneous perturbation stochastic approximation (SPSA): two players move every parameter a
// step in opposite random directions, and the values follow the one that scores more.
namespace misere::train {

struct Tunable {
  std::string_view name;
  int losing::Parameters::*member;
  int least;
  int most;
  int step;
};

std::span<const Tunable> tunables();

// How far some pairs of games have moved each value. Sums of these can be taken in any order, so
// threads and ranks need not wait for each other.
struct Shifts {
  std::uint64_t pairs = 0;
  losing::Parameters start{};  // a run keeps its own when the built-in values change
  std::vector<float> amounts = std::vector<float>(tunables().size());

  void add(const Shifts& other);
  // The starting value so moved, within its bounds.
  double value(std::size_t index) const;
};

// One pair of games of a run of `all_pairs`.
class Trial {
 public:
  Trial(const Shifts& so_far, std::uint64_t all_pairs, Random& random);

  const losing::Parameters& first() const { return first_; }
  const losing::Parameters& second() const { return second_; }
  // `lead` is the first player's wins less its losses.
  Shifts shifts(int lead) const;

 private:
  losing::Parameters start_;
  losing::Parameters first_;
  losing::Parameters second_;
  std::vector<double> shift_of_a_win_;
};

}  // namespace misere::train
