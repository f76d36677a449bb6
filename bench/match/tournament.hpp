#pragma once

#include <atomic>

#include "protocol/cli/command_line.hpp"

namespace misere::match {

// Plays what the arguments ask for and prints the results. Setting `stop` abandons the games in
// progress; running it again goes on from those that were finished.
Result<ExitStatus> run_tournament(const Arguments& arguments, std::atomic<bool>& stop);

}  // namespace misere::match
