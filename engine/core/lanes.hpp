#pragma once

#include <cstdint>
#include <cstring>

#include "engine/core/cpu_path.hpp"

// Vectors as wide as the CPU path's registers. GCC and Clang have them for every processor.
namespace misere {
inline namespace MISERE_PATH {

#ifdef __AVX2__
inline constexpr int kLaneBytes = 32;
#else
inline constexpr int kLaneBytes = 16;
#endif

using FloatLanes = float __attribute__((vector_size(kLaneBytes)));
using ShortLanes = std::int16_t __attribute__((vector_size(kLaneBytes)));
// Sums are made in these, which wrap round where signed ones would overflow.
using WrappingLanes = std::uint16_t __attribute__((vector_size(kLaneBytes)));

template <class Number>
inline constexpr int kLanesOf = kLaneBytes / static_cast<int>(sizeof(Number));

template <class Lanes>
[[gnu::always_inline]] inline Lanes load(const void* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

template <class Lanes>
[[gnu::always_inline]] inline void store(void* to, Lanes lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

}  // namespace MISERE_PATH
}  // namespace misere
