#pragma once

#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/games/game_record.hpp"
#include "engine/session/options.hpp"

// Short ways to say things about games. They throw if the text is wrong, which fails the test.
namespace misere::test {

using Strings = std::vector<std::string>;

// `rules` is a variant and its switches, as in "antichess Promotion=file".
Settings settings_of(const std::string& rules);
// An empty FEN is the start position.
GameRecord game_of(const std::string& rules, const std::string& fen = "",
                   const std::string& moves = "");

// In alphabetical order.
Strings moves_of(const GameRecord& game);
std::string fen_of(const GameRecord& game);
// "1-0", "0-1", "1/2-1/2", or "*" while the game goes on.
std::string result_of(const GameRecord& game);

Move random_move(const GameRecord& game, Random& random);
// Up to `men` men of both sides, thrown on the board; many could never stand so in a game.
std::string random_losing_fen(int men, Random& random);

// Up to that many pawns of both sides, on a few neighbouring files so that they meet.
std::string random_pawn_war_fen(int pawns, Random& random);

// Every losing-chess variant, with and without the house rules.
const Strings& losing_rule_sets();

// The message of a failure, or "no error".
template <class Outcome>
std::string error_of(const Outcome& outcome) {
  return outcome ? "no error" : outcome.error().message();
}

}  // namespace misere::test
