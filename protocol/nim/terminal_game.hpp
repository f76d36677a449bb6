#pragma once

#include "engine/nim/match.hpp"
#include "protocol/cli/command_line.hpp"

namespace misere::nim {

// Plays the match on standard input and output, seated as --people and --first say.
Result<ExitStatus> play_in_terminal(Match& match, const Arguments& arguments);

}  // namespace misere::nim
