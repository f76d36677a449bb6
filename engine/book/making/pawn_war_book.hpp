#pragma once

#include "engine/games/game_record.hpp"

namespace misere {

// The lines of a pawn war's win that end in a move which a fresh solver can't find within `nodes`.
Result<std::vector<std::vector<Move>>> pawn_war_book_lines(const GameRecord& game,
                                                           std::uint64_t nodes, int megabytes);

}  // namespace misere
