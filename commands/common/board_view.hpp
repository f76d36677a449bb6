#pragma once

#include <string>

#include "engine/games/game_record.hpp"

namespace misere {

// The board in a terminal's colours, with `bottom`'s side nearest and the last move marked.
std::string coloured_board(const GameRecord& game, Color bottom);

}  // namespace misere
