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
Result<Comparison> compare(const GameRecord& game, int depth, const PerftOptions& options,
                           const client::EngineConfig& config);

// From a program, or from settings as misere-match takes them. `patience` is for each answer.
Result<client::EngineConfig> engine_to_compare(std::string_view text, Rules rules,
                                               Milliseconds patience);

}  // namespace misere
