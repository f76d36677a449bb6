#pragma once

#include "protocol/cli/command_line.hpp"

namespace misere::train {

// Plays, trains, tests and promotes the next generation of --dir, or finishes an unfinished one.
Result<ExitStatus> run_generation(const Arguments& arguments);

}  // namespace misere::train
