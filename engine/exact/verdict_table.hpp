#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/core/zobrist.hpp"
#include "engine/exact/verdict.hpp"

namespace misere {

// Proven results for one thread, in eight bytes each: 54 bits of the check key, the
// work that the proof took, and the two bounds. Cheap proofs are replaced first.
class VerdictTable {
 public:
  // The memory must be zeroed, or hold this table's entries for the same rules.
  explicit VerdictTable(std::span<std::uint64_t> memory) : slots_(memory) {}

  void prefetch(WideKey key) const { __builtin_prefetch(bucket_of(key).data()); }

  [[gnu::always_inline]] VerdictRange find(WideKey key) const {
    std::uint64_t found = 0;
    for (const std::uint64_t slot : bucket_of(key))
      found |= (slot ^ key.check << kDataBits) >> kDataBits == 0 ? slot : 0;
    return unpack(found);
  }

  // Narrows what is known. `work` is the binary logarithm of the nodes that it took.
  [[gnu::always_inline]] void store(WideKey key, VerdictRange range, int work) const {
    const std::span<std::uint64_t, kBucketSize> bucket = bucket_of(key);
    std::uint64_t* victim = bucket.data();
    for (std::uint64_t& slot : bucket) {
      if ((slot ^ key.check << kDataBits) >> kDataBits == 0) {
        range = {std::max(range.least, unpack(slot).least),
                 std::min(range.most, unpack(slot).most)};
        work = std::max(work, work_of(slot));
        victim = &slot;
        break;
      }
      if (work_of(slot) < work_of(*victim)) victim = &slot;
    }
    assert(range.least <= range.most);
    assert(work >= 0 && work < 64);
    *victim = key.check << kDataBits |
              static_cast<std::uint64_t>(work << 4 | (static_cast<int>(range.least) + 1) << 2 |
                                         (1 - static_cast<int>(range.most)));
  }

 private:
  static constexpr int kDataBits = 10;
  static constexpr std::size_t kBucketSize = 8;  // one cache line

  std::span<std::uint64_t, kBucketSize> bucket_of(WideKey key) const {
    return slots_.subspan(slot_of(key.place, slots_.size() / kBucketSize) * kBucketSize)
        .first<kBucketSize>();
  }

  // Zero stands for knowing nothing.
  static VerdictRange unpack(std::uint64_t slot) {
    return {static_cast<Verdict>(static_cast<int>(slot >> 2 & 3) - 1),
            static_cast<Verdict>(1 - static_cast<int>(slot & 3))};
  }
  static int work_of(std::uint64_t slot) { return static_cast<int>(slot >> 4 & 63); }

  std::span<std::uint64_t> slots_;
};

}  // namespace misere
