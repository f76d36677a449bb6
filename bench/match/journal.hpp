#pragma once

#include "bench/match/scoreboard.hpp"
#include "commands/common/output.hpp"

namespace misere::match {

// Whether games can be added to a file that starts so.
bool starts_like_pgn(std::string_view start);

// The match's PGN file, which is also all that it needs to resume. Other games in it are left
// alone.
class Journal {
 public:
  // Puts the games that this match has finished already on the scoreboard.
  static Result<Journal> open(Output& file, const Config& config, Scoreboard& scoreboard);

  void write(std::int64_t number, pgn::Game game);

 private:
  Journal(Output& file, const Config& config, std::string separator)
      : file_(&file), config_(&config), separator_(std::move(separator)) {}

  Output* file_;
  const Config* config_;
  std::string separator_;  // from what the file held before
};

}  // namespace misere::match
