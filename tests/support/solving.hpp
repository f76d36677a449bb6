#pragma once

#include "engine/session/solve.hpp"
#include "tests/support/games.hpp"

// They throw if the solver refuses, which fails the test.
namespace misere::test {

// With a proof, a small table and, unless there is another, a time that only a hang would reach.
Solution solved(const GameRecord& game, SolveOptions options = {});
// The game must be won or lost.
Proof proof_of(const GameRecord& game);

}  // namespace misere::test
