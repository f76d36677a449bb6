#pragma once

#include <span>
#include <string_view>

#include "engine/games/pawn_war/position.hpp"

namespace misere {

// Lines from the start of the full game, under the default rules, whose last move the solver has
// proven to win for White. They cover the positions that take too long to solve in a fast game.
std::span<const std::string_view> pawn_war_book_lines();

// Whether the position ends such a line, or mirrors one that does. The side to move has lost then.
bool is_lost_by_book(const PawnWarPosition& position);

}  // namespace misere
