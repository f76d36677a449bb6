#pragma once

#include <string>

#include "engine/notation/san.hpp"
#include "engine/pgn/game.hpp"

namespace misere::pgn {

// Clean PGN that ends with a blank line. Names and comments can't break out of their places.
std::string to_text(const Game& game, Notation notation = Notation::kEnglish);

}  // namespace misere::pgn
