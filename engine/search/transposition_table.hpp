#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>

#include "engine/core/move.hpp"
#include "engine/core/zobrist.hpp"
#include "engine/platform/memory.hpp"
#include "engine/rules/score.hpp"

namespace misere {

// What a score says about the true value.
enum class Bound : std::uint8_t { kNone = 0, kUpper = 1, kLower = 2, kExact = 3 };

constexpr Bound bound_of(Score score, Score alpha, Score beta) {
  assert(alpha < beta);
  if (score >= beta) return Bound::kLower;
  return score > alpha ? Bound::kExact : Bound::kUpper;
}

struct TtEntry {
  static constexpr int kDeepest = 1023;

  Move move{};
  Score score = 0;
  Score evaluation = 0;
  int depth = 0;
  Bound bound = Bound::kNone;  // kNone if nothing was found

  bool is_at_least() const { return bound == Bound::kLower || bound == Bound::kExact; }
  bool is_at_most() const { return bound == Bound::kUpper || bound == Bound::kExact; }
  bool cuts_off(Score alpha, Score beta) const {
    return (is_at_least() && score >= beta) || (is_at_most() && score <= alpha);
  }
};

// The transposition table (TT), which threads share without locks. A slot holds its data, and the
// whole key XOR that data, so a slot that two threads wrote at once matches no position.
class TranspositionTable {
 public:
  // A failure leaves the old table as it was.
  Status resize(std::size_t megabytes);
  std::size_t megabytes() const { return memory_.size() >> 20; }
  void clear();
  void clear_with(int threads) { clearing_threads_ = threads; }
  // Sets a part of the memory aside for a solver, so that both stay within the size asked for.
  // That part is cleared and resized with the rest.
  void lend_quarters(int quarters);
  std::span<std::uint64_t> lent_memory() const {
    return memory_.as<std::uint64_t>().subspan(buckets_.size_bytes() / sizeof(std::uint64_t));
  }

  // Makes everything stored so far the first to be replaced.
  void start_search();
  int permille_full() const;

  void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

  // Forced results are stored by their distance from the position, and given from the root.
  [[gnu::always_inline]] TtEntry find(Key key, int ply) const {
    for (const Slot& slot : bucket_of(key)) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      if ((slot.check.load(std::memory_order_relaxed) ^ data) == key) return unpack(data, ply);
    }
    return {};
  }

  [[gnu::always_inline]] void store(Key key, int ply, TtEntry entry) {
    assert(entry.bound != Bound::kNone && entry.depth >= 0 && std::abs(entry.score) < kInfinite);
    assert(!is_decided(entry.score) || plies_to_end(entry.score) >= ply);
    Slot* victim = nullptr;
    int least_worth = 0;
    for (Slot& slot : bucket_of(key)) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      const int depth = unpack(data, 0).depth;
      if ((slot.check.load(std::memory_order_relaxed) ^ data) == key) {
        const bool keep_old = entry.bound != Bound::kExact && age_of(data) == age_ &&
                              entry.depth + kDepthThatKeepsASlot < depth;
        if (keep_old) return;
        if (!entry.move) entry.move = unpack(data, 0).move;
        victim = &slot;
        break;
      }
      const int worth =
          depth - kDepthLostEachSearch * static_cast<int>((age_ - age_of(data)) % kAges);
      if (victim == nullptr || worth < least_worth) {
        victim = &slot;
        least_worth = worth;
      }
    }
    const std::uint64_t data = pack(entry, ply);
    assert(unpack(data, ply).move == entry.move &&
           unpack(data, ply).evaluation == entry.evaluation);
    assert(unpack(data, ply).score == entry.score && unpack(data, ply).bound == entry.bound &&
           age_of(data) == age_);
    victim->data.store(data, std::memory_order_relaxed);
    victim->check.store(key ^ data, std::memory_order_relaxed);
  }

 private:
  static constexpr unsigned kAges = 16;
  static constexpr int kDepthThatKeepsASlot = 32;
  static constexpr int kDepthLostEachSearch = 32;

  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;
  };
  using Bucket = std::array<Slot, 4>;  // one cache line

  Bucket& bucket_of(Key key) const {
    assert(!buckets_.empty());
    return buckets_[slot_of(key, buckets_.size())];
  }

  static Score nearer_by(Score score, int plies) {
    if (is_certain_win(score)) return score + plies;
    return is_certain_loss(score) ? score - plies : score;
  }

  std::uint64_t pack(const TtEntry& entry, int ply) const {
    return std::uint64_t{entry.move.code()} |
           std::uint64_t{static_cast<std::uint16_t>(nearer_by(entry.score, ply))} << 16 |
           std::uint64_t{static_cast<std::uint16_t>(entry.evaluation)} << 32 |
           static_cast<std::uint64_t>(std::min(entry.depth, TtEntry::kDeepest)) << 48 |
           static_cast<std::uint64_t>(entry.bound) << 58 | std::uint64_t{age_} << 60;
  }

  static TtEntry unpack(std::uint64_t data, int ply) {
    return {Move::from_code(static_cast<std::uint16_t>(data)),
            nearer_by(static_cast<std::int16_t>(data >> 16), -ply),
            static_cast<std::int16_t>(data >> 32), static_cast<int>(data >> 48) & TtEntry::kDeepest,
            static_cast<Bound>((data >> 58) & 3)};
  }

  static unsigned age_of(std::uint64_t data) { return static_cast<unsigned>(data >> 60); }

  LargeMemory memory_;
  std::span<Bucket> buckets_;
  int clearing_threads_ = 1;
  int lent_quarters_ = 0;
  unsigned age_ = 0;
  bool used_ = false;
};

}  // namespace misere
