#include "engine/search/transposition_table.hpp"

namespace misere {

Status TranspositionTable::resize(std::size_t megabytes) {
  if (Status made = assign(memory_, LargeMemory::allocate(megabytes, memory_)); !made) return made;
  used_ = true;  // so that the pages are touched now
  lend_quarters(lent_quarters_);
  return {};
}

void TranspositionTable::lend_quarters(int quarters) {
  assert(quarters >= 0 && quarters < 4);
  lent_quarters_ = quarters;
  const std::span<Bucket> all = memory_.as<Bucket>();
  buckets_ = all.first(all.size() / 4 * static_cast<std::size_t>(4 - quarters));
  clear();
}

void TranspositionTable::clear() {
  if (used_) memory_.clear(clearing_threads_);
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
