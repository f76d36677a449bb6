#pragma once

#include "tests/support/games.hpp"

namespace misere::test {

// Plays one random game in the engine and in PlainGame, and compares them after every move.
void expect_same_random_game(const std::string& rules, const std::string& fen, Random& random);

}  // namespace misere::test
