#pragma once

#include <memory>

#include "bench/match/scoreboard.hpp"
#include "engine/platform/output_file.hpp"

namespace misere::match {

// The match's PGN file, which is also all that it needs to resume. Other games in it are left
// alone.
class Journal {
 public:
  // Puts the games that this match has finished already on the scoreboard.
  static Result<Journal> open(const std::string& path, const Config& config,
                              Scoreboard& scoreboard);

  Status write(std::int64_t number, pgn::Game game);

 private:
  Journal(std::unique_ptr<OutputFile> file, std::string identity)
      : file_(std::move(file)), identity_(std::move(identity)) {}

  std::unique_ptr<OutputFile> file_;
  std::string identity_;
};

}  // namespace misere::match
