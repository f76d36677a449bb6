#pragma once

#include <optional>
#include <span>

#include "engine/core/zobrist.hpp"
#include "engine/platform/memory.hpp"
#include "engine/proof/proof.hpp"

namespace misere::solver {

// The nodes of a proof by their positions' keys. Nearly every look-up misses the cache, so unlike
// a standard map it is one block, whose places can be prefetched.
class BuiltPositions {
 public:
  struct Built {
    Proof::Node node;
    int plies_to_reset;
  };

  void prefetch(Key key) const {
    if (!slots_.empty()) __builtin_prefetch(&slots_[key & (slots_.size() - 1)]);
  }

  std::optional<Built> find(Key key) const;
  // Replaces what the key had. Fails, and changes nothing, if there is no memory to grow.
  Status set(Key key, Built built);

 private:
  struct Slot {
    Key key;
    Proof::Node node;
    std::uint8_t plies_to_reset;
    bool is_used;
  };

  // The key's own slot, or else the free one where it belongs.
  Slot& slot_for(Key key) const;
  Status grow();

  LargeMemory memory_;
  std::span<Slot> slots_;  // a power of two, and at most three quarters used
  std::size_t used_ = 0;
};

}  // namespace misere::solver
