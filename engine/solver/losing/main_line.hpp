#pragma once

#include <vector>

#include "engine/solver/losing/crew.hpp"

namespace misere::solver {

// The attacker's best moves against the hardest defence, as far as the search has gone. It has a
// move unless the game is over.
std::vector<Move> main_line(Goal goal, Crew& crew);

}  // namespace misere::solver
