#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/random.hpp"
#include "engine/core/zobrist.hpp"
#include "engine/platform/memory.hpp"
#include "engine/solver/dfpn/node_value.hpp"

namespace misere::solver {

// The solver's transposition table, which all threads share without locks. When it is full, the
// entries that took the least work go.
class ProofNumberTable {
 public:
  // It starts with a corner of the memory, since a small proof is over before a large block could
  // even be cleared.
  explicit ProofNumberTable(LargeMemory memory);

  // These two may not run beside a search.
  void make_room_for(std::uint64_t values);
  void clear();

  void forget_repetitions();

  [[gnu::always_inline]] void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

  [[gnu::always_inline]] std::optional<NodeValue> find(Key key, int plies_left) const {
    const std::optional<NodeValue> found = read(key);
    if (!found || !found->is_solved() || found->holds_with(plies_left)) return found;
    return read(key_with_clock(key, plies_left));
  }

  void store(Key key, int plies_left, const NodeValue& value);
  // An open value without any work. It never takes the place of one that has had some.
  void keep_estimate(Key key, ProofNumbers numbers);

  // For another machine with the same release and game. Appends nothing for a value that depends
  // on its path.
  void put_entry(std::string& bytes, Key key) const;
  // Takes those that are solved, or have had more work than its own. False if they are malformed.
  [[nodiscard]] bool merge_entries(std::string_view bytes);
  static constexpr std::size_t kBytesOfAnEntry = 16;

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
  static constexpr int kWorkBits = 15;

  // For a position whose value under its own key doesn't hold with this clock.
  static Key key_with_clock(Key key, int plies_left) {
    assert(plies_left <= kFiftyMovePlies);
    return key ^ mix(static_cast<std::uint64_t>(plies_left) + 1);
  }

  static float rounded_by_chance(float work, std::uint64_t seed);
  // A number is kept as the leading bits of its float.
  static std::uint64_t shorten(float number, int width);
  [[gnu::always_inline]] static float widen(std::uint64_t field, int width) {
    const auto bits = static_cast<std::uint32_t>((field & ((1U << width) - 1)) << (31 - width));
    return __builtin_bit_cast(float, bits);
  }

  static std::uint64_t pack(const NodeValue& value);
  [[gnu::always_inline]] static NodeValue unpack(std::uint64_t data) {
    const int plies = (data >> 2) & 127;
    const float first = widen(data >> 9, kNumberBits);
    const std::uint64_t second = data >> (9 + kNumberBits);
    NodeValue value{.numbers = {first, widen(second, kNumberBits)},
                    .state = static_cast<NodeValue::State>(data & 3),
                    .plies = static_cast<std::uint8_t>(plies)};
    if (value.is_solved()) {
      const Move move = Move::from_code(static_cast<std::uint16_t>(second));
      value = value.is_proven() ? NodeValue::proven(plies, first, move)
                                : NodeValue::disproven(plies, move);
    }
    value.work = widen(data >> (64 - kWorkBits), kWorkBits);
    return value;
  }

  [[gnu::always_inline]] Bucket& bucket_of(Key key) const {
    return buckets_[static_cast<std::size_t>(slot_of(key, used_buckets_))];
  }

  [[gnu::always_inline]] std::optional<NodeValue> read(Key key) const {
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
