#pragma once

#include <memory>
#include <string>

#include "engine/games/game_record.hpp"
#include "engine/perft/perft.hpp"
#include "engine/platform/child_process.hpp"
#include "engine/session/options.hpp"

namespace misere {

// A UCI engine that answers `go perft N` as Stockfish does.
class OtherEngine {
 public:
  // Sets it to the settings' rules. `patience` is the time it gets for each answer.
  static Result<OtherEngine> start(const std::string& program, const Settings& settings,
                                   Milliseconds patience);

  Result<PerftCounts> perft(const GameRecord& game, int depth);

 private:
  OtherEngine(std::string program, std::unique_ptr<ChildProcess> process, Milliseconds patience)
      : program_(std::move(program)), process_(std::move(process)), patience_(patience) {}

  // The lines of the answer, up to and including the one that starts with `last`.
  Result<std::vector<std::string>> ask(const std::string& commands, std::string_view last,
                                       Milliseconds patience);
  Status set_rules(const Settings& settings);

  std::string program_;
  std::unique_ptr<ChildProcess> process_;
  Milliseconds patience_;
};

}  // namespace misere
