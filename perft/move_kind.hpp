#pragma once

#include <string>

#include "engine/games/variants.hpp"

namespace misere {

// The rule that a move rests on, such as "en passant" or "a rook's capture". It may be illegal.
std::string kind_of_move(const AnyPosition& position, Move move);

}  // namespace misere
