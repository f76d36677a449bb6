#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "engine/core/cpu_path.hpp"
#include "engine/games/losing/position.hpp"
#include "engine/search/tree_search.hpp"

namespace misere {
inline namespace MISERE_PATH {

// Remembers the way to the present node, to see the draws that depend on it.
class DrawDetector {
 public:
  // The last key is the root's.
  void set_root(std::span<const Key> recent_keys) {
    const std::size_t kept = std::min<std::size_t>(recent_keys.size(), kRoot + 1);
    plies_before_root_ = static_cast<int>(kept) - 1;
    std::copy(recent_keys.end() - static_cast<std::ptrdiff_t>(kept), recent_keys.end(),
              keys_.begin() + kRoot - plies_before_root_);
  }

  // Records the position at `ply`, which must have a move, and says whether it counts as drawn.
  // One repetition inside the search is enough: whoever could do better would have done so.
  bool enter(const LosingPosition& position, int ply) {
    assert(ply >= 0 && ply <= kMaxPly);
    keys_[kRoot + ply] = position.key();
    if (position.halfmove_clock() >= kFiftyMovePlies || position.is_dead_draw()) return true;
    const int furthest = std::min(position.halfmove_clock(), ply + plies_before_root_);
    bool seen = false;
    for (int back = 4; back <= furthest; back += 2) {
      if (keys_[kRoot + ply - back] != position.key()) continue;
      if (back < ply || seen) return true;
      seen = true;
    }
    return false;
  }

 private:
  static constexpr int kRoot = kFiftyMovePlies;

  std::array<Key, kRoot + kMaxPly + 1> keys_{};
  int plies_before_root_ = 0;
};

}  // namespace MISERE_PATH
}  // namespace misere
