#pragma once

#include "commands/common/output.hpp"
#include "engine/pgn/game.hpp"

namespace misere {

// Writes a repertoire to `output`, which the caller finishes. What one Lichess import can't hold
// goes to NAME-2.pgn and so on, with a warning.
Status write_repertoire(const std::vector<pgn::Game>& chapters, Output& output,
                        const Arguments& arguments, const Flag& flag);

}  // namespace misere
