#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/platform/clock.hpp"
#include "engine/solver/verdict.hpp"

namespace misere {

struct SolveOptions {
  int hash_megabytes = 1024;  // at most; a small position takes less
  std::optional<Milliseconds> time{};
  bool find_all_wins = false;
  const std::atomic<bool>* stop = nullptr;
  std::function<void(std::uint64_t nodes)> on_progress{};
};

struct Solution {
  std::optional<Verdict> verdict{};  // nothing if time ran out
  Move move{};                       // a best one, or the most promising; none if the game is over
  std::optional<int> plies{};        // to the end with perfect play, where that is known
  std::optional<std::vector<Move>> winning_moves{};  // if asked for, and found in time
  std::uint64_t nodes = 0;
  double seconds = 0;
};

// Proves the result of a pawn-war or rabbit position, from nothing but the rules.
Result<Solution> solve(const GameRecord& game, const SolveOptions& options = {});

}  // namespace misere
