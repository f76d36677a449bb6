#include "engine/nim/grundy_values.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace misere::nim {
namespace {

// Only about 1,300 heaps have a value with an even number of ones above its lowest bit. Two values
// of one class add up to a rare one, so a common value can only come from a split with a rare part.
// The split into classes affects the speed, never the result.
constexpr bool is_rare(unsigned value) { return std::popcount(value >> 1) % 2 == 0; }

}  // namespace

void GrundyValues::extend_to(Count heap) {
  while (values_.size() <= heap) {
    const std::uint8_t value = next_value();
    if (is_rare(value)) rare_heaps_.push_back(static_cast<std::uint32_t>(values_.size()));
    values_.push_back(value);
  }
}

std::uint8_t GrundyValues::next_value() const {
  const std::size_t heap = values_.size();
  const std::uint8_t* const values = values_.data();
  std::array<bool, 257> reached{};
  for (const std::size_t part : rare_heaps_) {
    if (2 * part != heap) reached[values[part] ^ values[heap - part]] = true;
  }
  // Now every common value is settled. The other splits matter only while the lowest value not
  // reached is a rare one, and nearly always a few thousand of them reach it. Even splits
  // go first, because small parts have only small values.
  constexpr std::size_t kBatch = 128;
  unsigned lowest = 0;
  for (std::size_t part = (heap - 1) / 2;;) {
    while (reached[lowest]) ++lowest;
    if (!is_rare(lowest) || part == 0) return static_cast<std::uint8_t>(lowest);
    const std::size_t last = part - std::min(part, kBatch);
#pragma GCC unroll 8
    for (; part > last; --part) reached[values[part] ^ values[heap - part]] = true;
  }
}

}  // namespace misere::nim
