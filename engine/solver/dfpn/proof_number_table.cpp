#include "engine/solver/dfpn/proof_number_table.hpp"

#include <algorithm>

#include "engine/storage/bytes.hpp"

namespace misere::solver {

ProofNumberTable::ProofNumberTable(LargeMemory memory)
    : memory_(std::move(memory)),
      buckets_(memory_.as<Bucket>()),
      used_buckets_(std::min<std::uint64_t>(buckets_.size(), 1 << 14)) {}

void ProofNumberTable::make_room_for(std::uint64_t values) {
  const std::uint64_t most = std::min<std::uint64_t>(buckets_.size(), UINT32_MAX);
  const std::uint64_t wanted = values;  // a bucket for each, and for the estimates around it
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

void ProofNumberTable::clear() {
  for (Bucket& bucket : buckets_.first(static_cast<std::size_t>(used_buckets_))) {
    for (Entry& entry : bucket) entry.set(0, 0);
  }
}

void ProofNumberTable::forget_repetitions() {
  for (Bucket& bucket : buckets_.first(static_cast<std::size_t>(used_buckets_))) {
    for (Entry& entry : bucket) {
      if (unpack(entry.data).is_repeating()) entry.data = 0;
    }
  }
}

void ProofNumberTable::store(Key key, int plies_left, const NodeValue& value) {
  assert(value.is_consistent());
  const auto is_settled = [plies_left](const std::optional<NodeValue>& known) {
    return known && known->is_solved() && known->holds_with(plies_left);
  };
  const std::optional<NodeValue> known = read(key);
  if (is_settled(known)) return;
  if (known && known->is_solved() && known->state != value.state) {
    key = key_with_clock(key, plies_left);
    if (is_settled(read(key))) return;
  }
  NodeValue worked = value;
  worked.work = rounded_by_chance(std::max(value.work, 1.0F),
                                  key ^ __builtin_bit_cast(std::uint64_t, value.numbers));
  assert(unpack(pack(worked)).state == value.state && unpack(pack(worked)).is_consistent());
  write(key, pack(worked));
}

void ProofNumberTable::keep_estimate(Key key, ProofNumbers numbers) {
  assert(NodeValue{numbers}.is_consistent());
  Entry& entry = place_for(key);
  if (entry.data.load(std::memory_order_relaxed) >> (64 - kWorkBits) == 0)
    entry.set(key, pack({numbers}));
}

void ProofNumberTable::put_entry(std::string& bytes, Key key) const {
  const std::optional<NodeValue> value = read(key);
  if (!value || value->is_repeating()) return;
  put(bytes, key);
  put(bytes, pack(*value));
}

bool ProofNumberTable::merge_entries(std::string_view bytes) {
  if (bytes.size() % kBytesOfAnEntry != 0) return false;
  for (ByteReader entries(bytes); !entries.rest().empty();) {
    const auto key = entries.get<Key>();
    const auto data = entries.get<std::uint64_t>();
    const NodeValue value = unpack(data);
    if (!value.is_consistent()) return false;
    const std::optional<NodeValue> own = read(key);
    if (!own || (!own->is_solved() && (value.is_solved() || value.work > own->work)))
      write(key, data);
  }
  return true;
}

// To the nearest, a large count would stop growing once each visit adds under half a step.
float ProofNumberTable::rounded_by_chance(float work, std::uint64_t seed) {
  constexpr std::uint32_t kDropped = (1U << (31 - kWorkBits)) - 1;
  const auto bits = __builtin_bit_cast(std::uint32_t, work);
  const auto chance = static_cast<std::uint32_t>(mix(seed + bits)) & kDropped;
  return __builtin_bit_cast(float, (bits + chance) & ~kDropped);
}

std::uint64_t ProofNumberTable::shorten(float number, int width) {
  assert(number >= 0 && std::isfinite(number));
  return (__builtin_bit_cast(std::uint32_t, number) + (1U << (30 - width))) >> (31 - width);
}

// The work comes last, so that entries compare by it.
std::uint64_t ProofNumberTable::pack(const NodeValue& value) {
  const std::uint64_t first =
      shorten(value.is_proven() ? value.size : value.numbers.proof, kNumberBits);
  const std::uint64_t second =
      value.is_solved() ? value.move.code() : shorten(value.numbers.disproof, kNumberBits);
  return static_cast<std::uint64_t>(value.state) | std::uint64_t{value.plies} << 2 | first << 9 |
         second << (9 + kNumberBits) | shorten(value.work, kWorkBits) << (64 - kWorkBits);
}

ProofNumberTable::Entry& ProofNumberTable::place_for(Key key) const {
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

void ProofNumberTable::write(Key key, std::uint64_t data) { place_for(key).set(key, data); }

}  // namespace misere::solver
