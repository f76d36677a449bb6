#pragma once

#include <optional>
#include <string>

#include "commands/common/command_line.hpp"
#include "commands/common/console.hpp"
#include "engine/nim/match.hpp"

// `misere nim` and the engine's `nim`, whose words are the same.
namespace misere::nim {

Usage usage();

// Applies --misere, --max, --target, --players and --lang.
Result<Rules> rules_from(const Arguments& arguments, std::optional<std::string_view> game);
// `operands` is the game's name and then its position.
Result<Match> match_from(const Arguments& arguments, std::span<const std::string> operands);

// The heaps, or a ring as text.
Json position_json(Kind kind, const Position& position);
// The rules, the position and the advice.
std::string analysis_text(const Match& match);
// One line. `played` is the move that has just led here, if any.
std::string analysis_json(const Match& match, const std::string& played = {});

// The position, the candies so far, and the winner once there is one. `names` has one for each
// seat.
std::string state_text(const Match& match, const std::vector<std::string>& names);

// Plays the match on standard input and output, seated as --people and --first say.
Result<ExitStatus> play_in_terminal(Match& match, const Arguments& arguments);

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

namespace misere {

// The subcommand, like those of commands/subcommands.hpp.
int nim_command(Words words);

}  // namespace misere
