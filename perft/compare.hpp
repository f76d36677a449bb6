#pragma once

#include <optional>
#include <string>
#include <vector>

#include "perft/rare_games.hpp"
#include "protocol/client/engine_client.hpp"

namespace misere {

struct Difference {
  GameRecord game;                   // up to the first position that differs
  std::vector<std::string> missing;  // legal moves that the other engine lacks
  std::vector<std::string> extra;    // its moves that are illegal, or that it lists twice
  // If the move lists agree, it miscounts this position at this depth instead.
  int depth;
  std::string cause{};  // the rule that it seems to get wrong
};

struct Comparison {
  std::uint64_t leaves;
  std::uint64_t other_leaves;
  std::optional<Difference> difference;
  std::int64_t games = 0;  // random ones, up to the one with the difference
  std::int64_t positions = 0;
};

// Starts a UCI engine, and follows a move whose counts differ down to where the move lists do.
Result<Comparison> compare(const GameRecord& game, int depth, const PerftOptions& options,
                           const client::EngineConfig& config);

// The same in every position of so many games, which it is told both by the moves and by the FEN.
// The counts are those of the position with the difference, and without one their sums.
Result<Comparison> compare_along(RareGames& games, std::int64_t count, int depth,
                                 const PerftOptions& options, const client::EngineConfig& config);

// From a program, or from settings as misere-match takes them. `patience` is for each answer.
Result<client::EngineConfig> engine_to_compare(std::string_view text, Rules rules,
                                               Milliseconds patience);

}  // namespace misere
