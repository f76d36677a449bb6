#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/games/variants.hpp"

namespace misere {

inline constexpr int kDeepestPerft = 255;

struct PerftOptions {
  int threads = 1;
  std::size_t hash_megabytes = 0;  // 0 counts without a table
  const std::atomic<bool>* stop = nullptr;
  // Called now and then, on the calling thread, with the share of the work that is done.
  std::function<void(double)> on_progress{};
};

struct PerftCounts {
  struct Branch {
    std::string move;
    std::uint64_t leaves;

    bool operator==(const Branch&) const = default;
    bool operator<(const Branch& other) const { return move < other.move; }
  };

  std::vector<Branch> branches;  // in alphabetical order
  std::uint64_t leaves = 0;
};

// Counts the move sequences of exactly `depth` plies, ignoring repetition and the 50-move rule.
Result<PerftCounts> perft(const AnyPosition& position, int depth, const PerftOptions& options = {});

// A line for each move.
std::string branches_text(const PerftCounts& counts);

}  // namespace misere
