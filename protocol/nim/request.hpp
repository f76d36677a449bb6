#pragma once

#include "engine/nim/match.hpp"
#include "protocol/cli/command_line.hpp"

// The words of a Nim command, which are the same on the command line and inside the engine.
namespace misere::nim {

Usage usage();

// `operands` is the game's name and then its position.
Result<Match> match_from(const Arguments& arguments, std::span<const std::string> operands);

}  // namespace misere::nim
