#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

#include "engine/core/cpu_path.hpp"
#include "engine/games/variants.hpp"
#include "engine/perft/table.hpp"

namespace misere {

// A count that reaches this has overflowed, and stays there.
inline constexpr std::uint64_t kTooManyLeaves = std::numeric_limits<std::uint64_t>::max();

constexpr std::uint64_t add_leaves(std::uint64_t left, std::uint64_t right) {
  return left > kTooManyLeaves - right ? kTooManyLeaves : left + right;
}

// Counts on this thread. The number means nothing once `stop` is set.
template <CpuPath Path>
std::uint64_t count_leaves(const AnyPosition& position, int depth, const PerftTable& table,
                           const std::atomic<bool>& stop);

}  // namespace misere
