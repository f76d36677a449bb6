#pragma once

#include "engine/solver/dfpn/dfpn_pool.hpp"

namespace misere::solver {

// A set of positions that the defender can stay in for ever, whatever the attacker plays. Unlike a
// repetition in a search, it disproves a win by whichever path a position is reached.
struct Fortress {
  enum class State : std::uint8_t {
    kHolds,
    kFalls,
    kTooLarge,
  };

  static constexpr std::uint64_t kBytesOfAPosition = 200;
  // With more men one is seldom small enough, unless they block each other.
  static constexpr int kMostMen = 6;

  struct Plan {
    std::uint64_t most_positions = 1000;
    // Lets the 50-move rule defend too, at the price of a position for each state of the clock.
    bool counts_plies = false;
  };

  // At the deadline it ends as if it were too large.
  static Fortress seek(const Goal& goal, DfpnPool& pool, Plan plan, const Deadline& deadline);

  State state;
  Move move{};  // that holds it, if the defender is to move
};

}  // namespace misere::solver
