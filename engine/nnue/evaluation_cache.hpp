#pragma once

#include <atomic>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/zobrist.hpp"
#include "engine/rules/score.hpp"

namespace misere {

// Recent evaluations, which threads share without locks. A slot is one word: a key's upper 48 bits,
// and the score.
class EvaluationCache {
 public:
  // It takes a megabyte for each thread, rounded down to a power of two.
  explicit EvaluationCache(std::size_t threads = 1);
  EvaluationCache(const EvaluationCache&) = delete;
  EvaluationCache& operator=(const EvaluationCache&) = delete;
  ~EvaluationCache();

  [[gnu::always_inline]] void prefetch(Key key) const { __builtin_prefetch(&slots_[key & mask_]); }

  [[gnu::always_inline]] std::optional<Score> find(Key key) const {
    const std::uint64_t slot = slots_[key & mask_].load(std::memory_order_relaxed);
    if ((slot ^ key) >> 16 != 0) return std::nullopt;
    return static_cast<std::int16_t>(slot);
  }

  [[gnu::always_inline]] void store(Key key, Score score) {
    assert(score == static_cast<std::int16_t>(score));
    slots_[key & mask_].store(key >> 16 << 16 | static_cast<std::uint16_t>(score),
                              std::memory_order_relaxed);
  }

 private:
  std::vector<std::atomic<std::uint64_t>> slots_;
  std::size_t mask_;
};

}  // namespace misere
