#pragma once

#include <string>
#include <string_view>

#include "engine/games/game_record.hpp"

namespace misere {

// The man's picture, in the solid form that takes a colour.
std::string_view figurine(char letter, Variant variant);
Bitboard last_move_squares(const GameRecord& game);

// The board in a terminal's colours, with `bottom`'s side nearest and the last move marked.
std::string coloured_board(const GameRecord& game, Color bottom);

}  // namespace misere
