#include "engine/solver/losing/built_positions.hpp"

#include <algorithm>
#include <utility>

namespace misere::solver {

std::optional<BuiltPositions::Built> BuiltPositions::find(Key key) const {
  if (slots_.empty()) return std::nullopt;
  const Slot& slot = slot_for(key);
  return slot.is_used ? std::optional(Built{slot.node, slot.plies_to_reset}) : std::nullopt;
}

Status BuiltPositions::set(Key key, Built built) {
  if (used_ >= slots_.size() / 4 * 3) {
    if (Status grown = grow(); !grown) return grown;
  }
  Slot& slot = slot_for(key);
  if (!slot.is_used) ++used_;
  slot = {key, built.node, static_cast<std::uint8_t>(built.plies_to_reset), true};
  return {};
}

BuiltPositions::Slot& BuiltPositions::slot_for(Key key) const {
  for (Key place = key;; ++place) {
    Slot& slot = slots_[place & (slots_.size() - 1)];
    if (!slot.is_used || slot.key == key) return slot;
  }
}

Status BuiltPositions::grow() {
  const std::size_t megabytes = std::max<std::size_t>(2 * (memory_.size() >> 20), 1);
  Result<LargeMemory> larger = LargeMemory::allocate(megabytes);
  if (!larger) return larger.error();
  const LargeMemory smaller = std::exchange(memory_, *std::move(larger));
  slots_ = memory_.as<Slot>();
  for (const Slot& slot : smaller.as<Slot>()) {
    if (slot.is_used) slot_for(slot.key) = slot;
  }
  return {};
}

}  // namespace misere::solver
