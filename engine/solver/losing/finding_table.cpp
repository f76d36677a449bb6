#include "engine/solver/losing/finding_table.hpp"

#include <algorithm>

namespace misere::solver {

FindingTable::FindingTable(LargeMemory memory)
    : memory_(std::move(memory)),
      buckets_(memory_.as<Bucket>()),
      used_buckets_(std::min<std::uint64_t>(buckets_.size(), 1 << 14)) {}

void FindingTable::make_room_for(std::uint64_t findings) {
  const std::uint64_t most = std::min<std::uint64_t>(buckets_.size(), UINT32_MAX);
  const std::uint64_t wanted = findings;  // a bucket for each, and for the estimates around it
  if (wanted <= used_buckets_ || used_buckets_ == most) return;
  // An entry only ever moves up, to where the others have left already.
  std::uint64_t old = std::exchange(used_buckets_, std::min(2 * wanted, most));
  while (old-- > 0) {
    std::array<std::pair<Key, std::uint64_t>, std::tuple_size_v<Bucket>> moving;
    auto* next = moving.data();
    for (Entry& entry : buckets_[static_cast<std::size_t>(old)]) {
      const std::uint64_t data = entry.data.load(std::memory_order_relaxed);
      *next++ = {entry.check.load(std::memory_order_relaxed) ^ data, data};
      entry.data.store(0, std::memory_order_relaxed);
    }
    for (const auto& [key, data] : moving) {
      if (data != 0) write(key, data);
    }
  }
}

void FindingTable::forget_stuck() {
  for (Bucket& bucket : buckets_.first(static_cast<std::size_t>(used_buckets_))) {
    for (Entry& entry : bucket) {
      if (unpack(entry.data).is_stuck()) entry.data = 0;
    }
  }
}

void FindingTable::store(Key key, int plies_left, const Finding& finding) {
  const auto is_settled = [plies_left](const std::optional<Finding>& known) {
    return known && known->is_certain() && known->holds_with(plies_left);
  };
  const std::optional<Finding> known = read(key);
  if (is_settled(known)) return;
  if (known && known->is_certain() && known->state != finding.state) {
    key = key_with_clock(key, plies_left);
    if (is_settled(read(key))) return;
  }
  Finding worked = finding;
  worked.effort = std::max(finding.effort, 1.0F);
  write(key, pack(worked));
}

void FindingTable::keep_estimate(Key key, ProofNumbers numbers) {
  Entry& entry = place_for(key);
  if (entry.data.load(std::memory_order_relaxed) >> (64 - kEffortBits) == 0)
    entry.set(key, pack({numbers}));
}

std::uint64_t FindingTable::shorten(float number, int width) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &number, sizeof bits);
  return (bits + (1U << (30 - width))) >> (31 - width);
}

// The effort comes last, so that entries compare by it.
std::uint64_t FindingTable::pack(const Finding& finding) {
  const std::uint64_t first =
      shorten(finding.is_proven() ? finding.size : finding.numbers.proof, kNumberBits);
  const std::uint64_t second =
      finding.is_certain() ? finding.move.code() : shorten(finding.numbers.disproof, kNumberBits);
  return static_cast<std::uint64_t>(finding.state) | std::uint64_t{finding.plies} << 2 |
         first << 9 | second << (9 + kNumberBits) |
         shorten(finding.effort, kEffortBits) << (64 - kEffortBits);
}

FindingTable::Entry& FindingTable::place_for(Key key) const {
  Bucket& bucket = bucket_of(key);
  Entry* target = bucket.data();
  std::uint64_t least = UINT64_MAX;
  for (Entry& entry : bucket) {
    const std::uint64_t held = entry.data.load(std::memory_order_relaxed);
    if ((entry.check.load(std::memory_order_relaxed) ^ held) == key && held != 0) return entry;
    if (held < least) {
      least = held;
      target = &entry;
    }
  }
  return *target;
}

void FindingTable::write(Key key, std::uint64_t data) { place_for(key).set(key, data); }

}  // namespace misere::solver
