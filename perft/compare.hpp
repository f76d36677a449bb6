#pragma once

#include <optional>
#include <string>
#include <vector>

#include "perft/other_engine.hpp"

namespace misere {

struct Difference {
  GameRecord game;                   // up to the first position that differs
  std::vector<std::string> missing;  // legal moves that the other engine lacks
  std::vector<std::string> extra;    // its moves that are illegal, or that it lists twice
  // If the move lists agree, it miscounts this position at this depth instead.
  int depth;
};

struct Comparison {
  std::uint64_t leaves;
  std::uint64_t other_leaves;
  std::optional<Difference> difference;
};

// Follows a move whose counts differ, down to where the move lists do.
Result<Comparison> compare(GameRecord game, int depth, const PerftOptions& options,
                           OtherEngine& other);

}  // namespace misere
