#pragma once

#include <span>

#include "protocol/cli/command_line.hpp"

namespace misere {

struct Subcommand {
  std::string_view name;
  int (*run)(Words);  // takes the words after its name, and returns the exit status
  std::string_view summary;
};

// Runs the subcommand that the first word names. Without one it runs `body`, if there is one, as
// run_program() does, with the subcommands listed in the help.
int run_subcommand(Usage usage, std::span<const Subcommand> subcommands, Words words,
                   const std::function<Result<ExitStatus>(const Arguments&)>& body = {});

}  // namespace misere
