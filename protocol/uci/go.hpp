#pragma once

#include <vector>

#include "engine/core/text.hpp"
#include "engine/games/game_record.hpp"
#include "engine/search/limits.hpp"

namespace misere {

// `go` is owed a move whatever it says, so reading it always gives limits.
struct GoCommand {
  Limits limits;
  std::vector<Error> errors;
};

GoCommand parse_go(Words words, const GameRecord& game);

}  // namespace misere
