#pragma once

#include <optional>
#include <string>

#include "engine/nim/match.hpp"
#include "protocol/cli/command_line.hpp"

namespace misere::nim {

// The engine's `nim` command, and the game that it keeps apart from the board game.
class EngineCommand {
 public:
  // Takes the words after `nim`, and returns the answer.
  Result<std::string> run(Words words);

 private:
  Result<std::string> start(const Arguments& arguments, std::span<const std::string> operands);
  Result<std::string> go_on(const Arguments& arguments, std::string_view action,
                            const std::string& rest);
  std::string state(const Arguments& arguments, const std::string& played) const;

  std::optional<Match> match_;
  bool json_ = false;
};

}  // namespace misere::nim
