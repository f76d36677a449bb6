#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/core/zobrist.hpp"
#include "engine/proof/proof.hpp"

namespace misere::solver {

// The nodes of a proof by their positions' keys, for any number of threads. It takes about 17 bytes
// a position, a third of a standard map's, and its places can be prefetched.
class BuiltPositions {
 public:
  struct Built {
    Proof::Node node;
    int plies_to_reset;
  };

  void prefetch(Key key) const {
    const Shard& shard = shards_[key % kShards];
    // The two may be of different moments, so this is no pointer's arithmetic.
    const std::uintptr_t address =
        shard.address.load(std::memory_order_relaxed) +
        sizeof(Slot) *
            static_cast<std::size_t>(slot_of(key, shard.size.load(std::memory_order_relaxed)));
    __builtin_prefetch(reinterpret_cast<void*>(address));  // NOLINT(performance-no-int-to-ptr)
  }

  std::optional<Built> find(Key key) const;
  // Keeps what the key has unless `built` resets the clock sooner, and returns the one it keeps.
  Built keep_quicker(Key key, Built built);

 private:
  // Each grows by itself, so that little is ever held twice.
  static constexpr Key kShards = 128;

  // The key's low bits are its shard's number. In their place stands one more than the plies.
  struct Slot {
    bool is_used() const { return low != 0; }
    Key key_bits() const { return Key{high} << 32 | (low - low % kShards); }
    Built built() const { return {node, static_cast<int>(low % kShards) - 1}; }

    std::uint32_t low = 0;
    std::uint32_t high = 0;
    Proof::Node node = 0;
  };

  struct Shard {
    // The key's own slot, or else the free one where it belongs.
    std::size_t place_of(Key key) const;
    void grow();

    mutable std::mutex mutex;
    std::vector<Slot> slots;
    std::size_t used = 0;
    // Of the slots, for a prefetch without the lock.
    std::atomic<std::uintptr_t> address = 0;
    std::atomic<std::size_t> size = 0;
  };

  std::array<Shard, kShards> shards_;
};

}  // namespace misere::solver
