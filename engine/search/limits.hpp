#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/move.hpp"
#include "engine/platform/clock.hpp"

namespace misere {

inline constexpr int kDeepestIteration = 120;

// The clock of the side to move.
struct GameClock {
  Milliseconds remaining{0};
  Milliseconds increment{0};
  int moves_to_go = 0;  // 0 if the time is for the rest of the game
};

// The search ends at the first limit that it reaches.
struct Limits {
  std::optional<GameClock> clock{};
  std::optional<Milliseconds> move_time{};
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  std::optional<std::uint64_t> soft_nodes{};  // end the iteration that passes them, or is certain
  std::optional<int> mate{};                  // look for a win in at most this many moves
  std::vector<Move> search_moves{};           // all legal moves if empty
  bool infinite = false;                      // hold the result until told to stop
  bool ponder = false;                        // likewise, or until told that the clock runs
  const std::atomic<bool>* stop = nullptr;    // another thread may set it

  bool has_limit() const { return clock || move_time || depth || nodes || soft_nodes || mate; }
  // What a limit on the nodes or on the depth is worth, if there is one.
  std::optional<std::uint64_t> nodes_allowed() const {
    if (!depth) return nodes;
    const double of_depth = std::min(250 * std::pow(1.5, *depth), 1e15);
    return std::min(static_cast<std::uint64_t>(of_depth), nodes.value_or(UINT64_MAX));
  }
};

}  // namespace misere
