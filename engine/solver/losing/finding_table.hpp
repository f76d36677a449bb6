#pragma once

#include <array>
#include <atomic>
#include <cstring>
#include <optional>

#include "engine/core/random.hpp"
#include "engine/core/zobrist.hpp"
#include "engine/platform/memory.hpp"
#include "engine/solver/losing/finding.hpp"

namespace misere::solver {

// The findings of all threads, without locks. When it is full, those that took the least work go.
class FindingTable {
 public:
  // It starts with a corner of the memory, since a small proof is over before a large block could
  // even be cleared.
  explicit FindingTable(LargeMemory memory);

  // These two may not run beside a search.
  void make_room_for(std::uint64_t findings);
  void forget_stuck();

  [[gnu::always_inline]] void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

  [[gnu::always_inline]] std::optional<Finding> find(Key key, int plies_left) const {
    const std::optional<Finding> found = read(key);
    if (!found || !found->is_certain() || found->holds_with(plies_left)) return found;
    return read(key_with_clock(key, plies_left));
  }

  void store(Key key, int plies_left, const Finding& finding);
  // An open finding without any effort. It never takes the place of one that has had some.
  void keep_estimate(Key key, ProofNumbers numbers);

 private:
  // The check is the key xor the data, so a torn entry is no one's.
  struct Entry {
    void set(Key key, std::uint64_t value) {
      data.store(value, std::memory_order_relaxed);
      check.store(key ^ value, std::memory_order_relaxed);
    }

    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;
  };
  using Bucket = std::array<Entry, 4>;

  static constexpr int kNumberBits = 20;
  static constexpr int kEffortBits = 15;

  // For a position whose finding under its own key doesn't hold with this clock.
  static Key key_with_clock(Key key, int plies_left) {
    return key ^ mix(static_cast<std::uint64_t>(plies_left) + 1);
  }

  // A number is kept as the leading bits of its float.
  static std::uint64_t shorten(float number, int width);
  [[gnu::always_inline]] static float widen(std::uint64_t field, int width) {
    const auto bits = static_cast<std::uint32_t>((field & ((1U << width) - 1)) << (31 - width));
    float number = 0;
    std::memcpy(&number, &bits, sizeof number);
    return number;
  }

  static std::uint64_t pack(const Finding& finding);
  [[gnu::always_inline]] static Finding unpack(std::uint64_t data) {
    const int plies = (data >> 2) & 127;
    const float first = widen(data >> 9, kNumberBits);
    const std::uint64_t second = data >> (9 + kNumberBits);
    Finding finding{.numbers = {first, widen(second, kNumberBits)},
                    .state = static_cast<Finding::State>(data & 3),
                    .plies = static_cast<std::uint8_t>(plies)};
    if (finding.is_certain()) {
      const Move move = Move::from_code(static_cast<std::uint16_t>(second));
      finding =
          finding.is_proven() ? Finding::proven(plies, first, move) : Finding::refuted(plies, move);
    }
    finding.effort = widen(data >> (64 - kEffortBits), kEffortBits);
    return finding;
  }

  [[gnu::always_inline]] Bucket& bucket_of(Key key) const {
    return buckets_[static_cast<std::size_t>((key >> 32) * used_buckets_ >> 32)];
  }

  [[gnu::always_inline]] std::optional<Finding> read(Key key) const {
    for (const Entry& entry : bucket_of(key)) {
      const std::uint64_t data = entry.data.load(std::memory_order_relaxed);
      if ((entry.check.load(std::memory_order_relaxed) ^ data) == key && data != 0)
        return unpack(data);
    }
    return std::nullopt;
  }

  // The key's own entry, or else the one that took the least work.
  Entry& place_for(Key key) const;
  void write(Key key, std::uint64_t data);

  LargeMemory memory_;
  std::span<Bucket> buckets_;
  std::uint64_t used_buckets_;
};

}  // namespace misere::solver
