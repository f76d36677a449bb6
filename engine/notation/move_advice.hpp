#pragma once

#include <functional>
#include <string>

#include "engine/games/variants.hpp"

// Tells a player what can be played and what can't, in whichever notation they use.
namespace misere {

using MoveWriter = std::function<std::string(Move)>;

// In alphabetical order, separated by spaces.
std::string list_moves(const MoveList& moves, const MoveWriter& write);

// A reason that rules out every other move, such as "a capture is compulsory: a5b6"; or nothing.
std::optional<Phrase> general_obstacle(const AnyPosition& position, const MoveWriter& write);

// Why a move that isn't legal is not.
Error why_illegal(const AnyPosition& position, Move move, const MoveWriter& write);

}  // namespace misere
