#pragma once

#include <array>
#include <atomic>
#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/platform/memory.hpp"

namespace misere {

// Unpacked pieces of the tables, which threads share without locks. Each slot is a seqlock: its
// version is odd while it is written, and a reader that sees the version change has missed.
class PageCache {
 public:
  static constexpr std::size_t kPageWords = 3072;
  static constexpr std::size_t kPageBytes = kPageWords * sizeof(std::uint64_t);

  // There must be a megabyte at least.
  explicit PageCache(LargeMemory memory)
      : memory_(std::move(memory)),
        words_(memory_.as<std::atomic<std::uint64_t>>()),
        sets_(memory_.size() / kPageBytes / kWays) {}

  // Some words of a page, from `first` on. No key is 0.
  template <std::size_t Count>
  std::optional<std::array<std::uint64_t, Count>> find(std::uint64_t key, std::size_t first) {
    assert(key != 0 && first + Count <= kPageWords);
    const std::size_t set = set_of(key);
    for (std::size_t way = 0; way < kWays; ++way) {
      Slot& slot = sets_[set][way];
      const std::uint32_t version = slot.version.load(std::memory_order_acquire);
      if (slot.key.load(std::memory_order_acquire) != key) continue;
      std::array<std::uint64_t, Count> words;
      for (std::size_t at = 0; at < Count; ++at)
        words[at] = page(set, way)[first + at].load(std::memory_order_acquire);
      if (version % 2 != 0 || slot.version.load(std::memory_order_relaxed) != version) break;
      // Written only if it has changed, so that readers don't take the line from each other.
      const std::uint32_t now = stores_.load(std::memory_order_relaxed);
      if (slot.last_use.load(std::memory_order_relaxed) != now)
        slot.last_use.store(now, std::memory_order_relaxed);
      return words;
    }
    return std::nullopt;
  }

  // In place of the page that has gone unused for longest, unless another thread is writing there.
  void store(std::uint64_t key, std::span<const std::uint64_t> words) {
    assert(key != 0 && words.size() <= kPageWords);
    const std::size_t set = set_of(key);
    const std::uint32_t now = ++stores_;
    const auto age = [&](std::size_t way) {
      return now - sets_[set][way].last_use.load(std::memory_order_relaxed);
    };
    std::size_t oldest = 0;
    for (std::size_t way = 1; way < kWays; ++way) oldest = age(way) > age(oldest) ? way : oldest;
    Slot& slot = sets_[set][oldest];
    std::uint32_t version = slot.version.load();
    if (version % 2 != 0 || !slot.version.compare_exchange_strong(version, version + 1)) return;
    slot.last_use.store(now, std::memory_order_relaxed);
    slot.key.store(key, std::memory_order_release);
    for (std::size_t at = 0; at < words.size(); ++at)
      page(set, oldest)[at].store(words[at], std::memory_order_release);
    slot.version.store(version + 2, std::memory_order_release);
  }

 private:
  static constexpr std::size_t kWays = 8;

  struct Slot {
    std::atomic<std::uint64_t> key = 0;
    std::atomic<std::uint32_t> version = 0;
    std::atomic<std::uint32_t> last_use = 0;
  };

  std::size_t set_of(std::uint64_t key) const {
    return static_cast<std::size_t>(mix(key) % sets_.size());
  }
  std::atomic<std::uint64_t>* page(std::size_t set, std::size_t way) const {
    return &words_[(set * kWays + way) * kPageWords];
  }

  LargeMemory memory_;
  std::span<std::atomic<std::uint64_t>> words_;
  std::vector<std::array<Slot, kWays>> sets_;
  std::atomic<std::uint32_t> stores_ = 0;
};

}  // namespace misere
