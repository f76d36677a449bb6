#pragma once

#include "engine/session/solve.hpp"

namespace misere {

// solve() for antichess, giveaway and suicide.
Result<Solution> solve_losing(const GameRecord& game, const SolveOptions& options);

}  // namespace misere
