#pragma once

#include <vector>

#include "engine/games/losing/position.hpp"

namespace misere::test {

struct SolvedPosition {
  LosingPosition position;
  int result;  // 1, 0 or -1 for the side to move, without the 50-move rule
  int plies;   // to the next capture or pawn move, or the end
};

// Every position that can follow `starts`, solved by looking at each one's moves again and again.
// It knows nothing of symmetry, indexes or moves taken back.
std::vector<SolvedPosition> solve_forwards(const std::vector<LosingPosition>& starts);

// Every placement of some men, such as "Kp", with either side to move.
std::vector<LosingPosition> all_placements(const std::string& men, Rules rules);

}  // namespace misere::test
