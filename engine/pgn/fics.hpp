#pragma once

#include <optional>
#include <string_view>

#include "engine/pgn/game.hpp"

namespace misere::pgn {

// What a line from the head of a FICS move list says, as tags. Nothing for any other line.
std::optional<Tags> tags_of_fics_line(std::string_view line);

}  // namespace misere::pgn
