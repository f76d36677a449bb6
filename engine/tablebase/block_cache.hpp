#pragma once

#include <array>
#include <cstdint>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/tablebase/value.hpp"

namespace misere {

struct TableBlock {
  void set_plies(std::string of_losses) {
    plies = std::move(of_losses);
    std::uint16_t losses = 0;
    for (const ResultRow& row : results) {
      losses_before.push_back(losses);
      losses = static_cast<std::uint16_t>(losses + popcount(row.lost));
    }
  }
  bool has_plies() const { return !losses_before.empty(); }

  std::uint8_t plies_of_loss(std::size_t row, Square lane) const {
    const int in_row = popcount(results[row].lost & (bit(lane) - 1));
    return static_cast<std::uint8_t>(plies[losses_before[row] + in_row]);
  }

  std::size_t bytes() const {
    return results.size() * sizeof(ResultRow) + plies.size() +
           losses_before.size() * sizeof(std::uint16_t);
  }

  std::vector<ResultRow> results;
  std::string plies;                         // read only when they are asked for
  std::vector<std::uint16_t> losses_before;  // each row
};

// The blocks that were used last, within a size. Threads rarely meet, as each shard has a lock.
class BlockCache {
 public:
  explicit BlockCache(std::size_t bytes) : shard_bytes_(bytes / kShards) {}

  // Returns `use(block)`, which may fill the block. A new one is empty.
  template <class Use>
  auto with_block(std::uint64_t key, Use use) {
    Shard& shard = shards_[mix(key) % kShards];
    const std::lock_guard lock(shard.mutex);
    const auto [found, is_new] = shard.places.try_emplace(key);
    if (is_new) {
      found->second = shard.blocks.emplace(shard.blocks.begin(), key, TableBlock());
    } else {
      shard.blocks.splice(shard.blocks.begin(), shard.blocks, found->second);
    }
    TableBlock& block = found->second->second;
    shard.bytes -= block.bytes();
    auto result = use(block);
    shard.bytes += block.bytes();
    while (shard.bytes > shard_bytes_) {
      shard.bytes -= shard.blocks.back().second.bytes();
      shard.places.erase(shard.blocks.back().first);
      shard.blocks.pop_back();
    }
    return result;
  }

 private:
  static constexpr std::size_t kShards = 32;

  using Blocks = std::list<std::pair<std::uint64_t, TableBlock>>;

  struct Shard {
    std::mutex mutex;
    Blocks blocks;  // the latest first
    std::unordered_map<std::uint64_t, Blocks::iterator> places;
    std::size_t bytes = 0;
  };

  std::size_t shard_bytes_;
  std::array<Shard, kShards> shards_;
};

}  // namespace misere
