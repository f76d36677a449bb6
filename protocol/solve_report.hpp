#pragma once

#include <string>

#include "engine/session/solve.hpp"
#include "protocol/cli/command_line.hpp"

// What `misere solve` and the engine's `solve` command share.
namespace misere {

inline constexpr Flag kSecondsFlag{"seconds", "S", "Give up after this long (default: never)"};
inline constexpr Flag kAllFlag{"all", "", "Find every winning move"};

// Solves as --seconds and --all say, and returns the text, or with --json the JSON line.
Result<std::string> solve_report(const GameRecord& game, const Arguments& arguments,
                                 SolveOptions options);

}  // namespace misere
