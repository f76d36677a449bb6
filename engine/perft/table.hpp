#pragma once

#include <array>
#include <atomic>
#include <optional>

#include "engine/core/random.hpp"
#include "engine/core/zobrist.hpp"
#include "engine/platform/memory.hpp"

namespace misere {

// Leaf counts by position and depth, shared between threads without locks.
class PerftTable {
 public:
  explicit PerftTable(const LargeMemory& memory) : buckets_(memory.as<Bucket>()) {}

  bool enabled() const { return !buckets_.empty(); }

  static Key key_of(Key position, int depth) {
    return position ^ mix(static_cast<std::uint64_t>(depth));
  }

  std::optional<std::uint64_t> find(Key key) const {
    for (const Entry& entry : buckets_[slot_of(key, buckets_.size())]) {
      const std::uint64_t count = entry.count.load(std::memory_order_relaxed);
      if ((entry.check.load(std::memory_order_relaxed) ^ count) == key) return count;
    }
    return std::nullopt;
  }

  // The first entry of a bucket keeps the largest count, which took the most work.
  void store(Key key, std::uint64_t count) const {
    Bucket& bucket = buckets_[slot_of(key, buckets_.size())];
    Entry& entry = bucket[count >= bucket[0].count.load(std::memory_order_relaxed) ? 0 : 1];
    entry.count.store(count, std::memory_order_relaxed);
    entry.check.store(key ^ count, std::memory_order_relaxed);
  }

 private:
  // Halves written by different threads don't match any key.
  struct Entry {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> count;
  };
  using Bucket = std::array<Entry, 2>;

  std::span<Bucket> buckets_;
};

}  // namespace misere
