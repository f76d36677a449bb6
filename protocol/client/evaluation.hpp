#pragma once

#include <optional>
#include <string>

#include "engine/core/text.hpp"

namespace misere::client {

// What an engine has said of its move. Its lines are read as Cute Chess reads them.
struct Evaluation {
  static constexpr std::int64_t kMate = 1'000'000;

  // Takes what a line of UCI's tells of the best line, and keeps the rest.
  void add_info(Words words);
  // Nothing unless the words are XBoard's "DEPTH SCORE TIME NODES MOVE...".
  static std::optional<Evaluation> of_thinking(Words words);

  // "+0.35/12", or "-M3/12" with the moves to the end. Empty without a depth and a score.
  std::string text() const;

  std::optional<std::int64_t> score{};  // in hundredths of a pawn, or kMate less the plies
  bool is_mate = false;
  std::int64_t depth = 0;
  std::int64_t nodes = 0;
  std::string move{};  // the first of its line, as written
};

}  // namespace misere::client
