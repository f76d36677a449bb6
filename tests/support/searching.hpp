#pragma once

#include <memory>

#include "engine/session/session.hpp"
#include "tests/support/games.hpp"

namespace misere::test {

// A session at a position. `rules` may set any option, as in "suicide Threads=2".
std::unique_ptr<Session> session_of(const std::string& rules, const std::string& fen = "",
                                    const std::string& moves = "");

// The exact score if the game is decided within `plies`, and otherwise a draw, by plain minimax.
Score minimax(GameRecord& game, int plies, int ply = 0);

// Plays a game out between two sessions, and returns "1-0", "0-1" or "1/2-1/2".
std::string play_game(Session& white, Session& black, GameRecord game, const Limits& limits);

}  // namespace misere::test
