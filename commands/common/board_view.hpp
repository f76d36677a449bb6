#pragma once

#include <string>

#include "engine/games/game_record.hpp"

namespace misere {

// With White nearest and the last move marked. White's men have the class "w".
std::string svg_board(const GameRecord& record, Move arrow = {});

// The board in a terminal's colours, with `bottom`'s side nearest and the last move marked.
std::string coloured_board(const GameRecord& game, Color bottom);

}  // namespace misere
