#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/client/engine_client.hpp"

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

// Starts a UCI engine, and follows a move whose counts differ down to where the move lists do.
// `patience` is the time that it gets for each answer.
Result<Comparison> compare(const GameRecord& game, int depth, const PerftOptions& options,
                           const std::string& program, Milliseconds patience);

}  // namespace misere
