#include "engine/search/transposition_table.hpp"

namespace misere {

Status TranspositionTable::resize(std::size_t megabytes) {
  if (Status made = assign(memory_, LargeMemory::allocate(megabytes, memory_)); !made) return made;
  buckets_ = memory_.as<Bucket>();
  used_ = true;  // so that the pages are touched now
  clear();
  return {};
}

void TranspositionTable::clear() {
  if (used_) memory_.clear();
  used_ = false;
  age_ = 0;
}

void TranspositionTable::start_search() {
  used_ = true;
  age_ = (age_ + 1) % kAges;
}

int TranspositionTable::permille_full() const {
  int full = 0;
  for (const Bucket& bucket : buckets_.first(1000 / std::tuple_size_v<Bucket>)) {
    for (const Slot& slot : bucket) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      if (data != 0 && age_of(data) == age_) ++full;
    }
  }
  return full;
}

}  // namespace misere
