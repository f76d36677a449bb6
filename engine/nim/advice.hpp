#pragma once

#include "engine/nim/game.hpp"

namespace misere::nim {

// A winning move if there is one. Otherwise the move after which the largest share of the answers
// are mistakes; in a huge position, among the smallest moves only. Nothing if the game is over.
std::optional<Move> best_move(Game& game, const Position& position, const Analysis& analysis);

// Whether the player to move wins, in a position that has a move.
std::string verdict_text(const Game& game, const Analysis& analysis);

// Who wins, how and why, for a person to read.
std::string advice_text(Game& game, const Position& position);

}  // namespace misere::nim
