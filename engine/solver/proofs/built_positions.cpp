#include "engine/solver/proofs/built_positions.hpp"

#include <utility>

namespace misere::solver {

std::optional<BuiltPositions::Built> BuiltPositions::find(Key key) const {
  const Shard& shard = shards_[key % kShards];
  const std::lock_guard lock(shard.mutex);
  if (shard.used == 0) return std::nullopt;
  const Slot& slot = shard.slots[shard.place_of(key)];
  return slot.is_used() ? std::optional(slot.built()) : std::nullopt;
}

BuiltPositions::Built BuiltPositions::keep_quicker(Key key, Built built) {
  static_assert(kFiftyMovePlies + 1 < kShards);
  assert(built.plies_to_reset >= 0 && built.plies_to_reset <= kFiftyMovePlies);
  Shard& shard = shards_[key % kShards];
  const std::lock_guard lock(shard.mutex);
  if (shard.used >= shard.slots.size() / 5 * 4) shard.grow();
  Slot& slot = shard.slots[shard.place_of(key)];
  if (slot.is_used() && slot.built().plies_to_reset <= built.plies_to_reset) return slot.built();
  if (!slot.is_used()) ++shard.used;
  slot = {static_cast<std::uint32_t>(key - key % kShards + built.plies_to_reset + 1),
          static_cast<std::uint32_t>(key >> 32), built.node};
  return built;
}

std::size_t BuiltPositions::Shard::place_of(Key key) const {
  assert(used < slots.size());
  auto place = static_cast<std::size_t>(slot_of(key, slots.size()));
  while (slots[place].is_used() && slots[place].key_bits() != key - key % kShards)
    place = place + 1 < slots.size() ? place + 1 : 0;
  return place;
}

void BuiltPositions::Shard::grow() {
  const std::vector<Slot> smaller =
      std::exchange(slots, std::vector<Slot>(slots.size() / 3 * 4 + 16));
  for (const Slot& slot : smaller) {
    if (slot.is_used()) slots[place_of(slot.key_bits())] = slot;
  }
  address = reinterpret_cast<std::uintptr_t>(slots.data());
  size = slots.size();
}

}  // namespace misere::solver
