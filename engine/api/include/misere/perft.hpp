#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <misere/game.hpp>
#include <string>

namespace misere::v1 {

struct PerftOptions {
  int threads = 1;
  int hash_megabytes = 0;                   // 0 counts without a table
  const std::atomic<bool>* stop = nullptr;  // a count that is stopped fails
};

struct PerftCount {
  std::uint64_t nodes = 0;
  std::map<std::string, std::uint64_t> by_move{};
};

// Counts the move sequences of exactly `depth` plies, ignoring repetition and the 50-move rule.
Result<PerftCount> perft(const Game& game, int depth, const PerftOptions& options = {});

}  // namespace misere::v1
