#pragma once

#include "bench/match/scoreboard.hpp"
#include "commands/common/output.hpp"

namespace misere::match {

// The match's PGN file, which is also all that it needs to resume. It is only ever added to.
class Journal {
 public:
  // Puts the games that this match has finished already on the scoreboard.
  static Result<Journal> open(Output& file, const Config& config, Scoreboard& scoreboard);

  // If the file has games of the same command whose engines differ, or can't be verified.
  const std::string& warning() const { return warning_; }
  void write(std::int64_t number, pgn::Game game);

 private:
  Journal(Output& file, const Config& config) : file_(&file), config_(&config) {}

  Output* file_;
  const Config* config_;
  pgn::Tags match_tags_;  // by which a later run knows its games
  std::string closing_;   // of what the file held before
  std::string warning_;
};

}  // namespace misere::match
