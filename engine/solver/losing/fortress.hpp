#pragma once

#include "engine/solver/losing/crew.hpp"

namespace misere::solver {

// A set of positions that the defender can stay in for ever, whatever the attacker plays. Unlike a
// repetition in a search, it refutes a win by whichever way a position is reached.
struct Fortress {
  enum class State : std::uint8_t {
    kHolds,
    kFalls,  // if there were no 50-move rule
    kTooLarge,
  };

  static constexpr std::uint64_t kBytesOfAPosition = 200;
  // With more men one is seldom small enough, unless they block each other.
  static constexpr int kMostMen = 6;

  // Looks at no more than `most_positions`, and ends at the deadline as if they weren't enough.
  static Fortress seek(const Goal& goal, Crew& crew, std::uint64_t most_positions,
                       const Deadline& deadline);

  State state;
  Move move{};  // that holds it, if the defender is to move
};

}  // namespace misere::solver
