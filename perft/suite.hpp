#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/platform/text_file.hpp"

namespace misere {

struct SuiteCase {
  struct Count {
    int depth;
    std::uint64_t leaves;
  };

  std::string name;  // its id, or else its line
  GameRecord game;
  std::vector<Count> counts;
};

// Reads "FEN ;D1 20 ;D2 400" lines and "id / epd / perft DEPTH COUNT" blocks. Lines that start
// with # or % are comments.
Result<std::vector<SuiteCase>> read_suite(TextFile& file, Rules rules, bool needs_counts = true);

}  // namespace misere
