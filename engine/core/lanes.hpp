#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "engine/core/cpu_path.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// Vectors as wide as the CPU path's registers. GCC and Clang have them for every processor.
namespace misere {
inline namespace MISERE_PATH {

#ifdef MISERE_USE_AVX512
inline constexpr int kLaneBytes = 64;
#elif defined(__AVX2__)
inline constexpr int kLaneBytes = 32;
#else
inline constexpr int kLaneBytes = 16;
#endif

using ShortLanes = std::int16_t __attribute__((vector_size(kLaneBytes)));
using IntLanes = std::uint32_t __attribute__((vector_size(kLaneBytes)));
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

// Adds signed bytes, two to a lane. A sum that would overflow stays at the limit.
[[gnu::always_inline]] inline WrappingLanes add_bytes_saturating(WrappingLanes left,
                                                                 WrappingLanes right) {
#ifdef MISERE_USE_AVX512
  const __m512i sums = _mm512_adds_epi8(load<__m512i>(&left), load<__m512i>(&right));
#elif defined(__AVX2__)
  const __m256i sums = _mm256_adds_epi8(load<__m256i>(&left), load<__m256i>(&right));
#elif defined(__SSE2__)
  const __m128i sums = _mm_adds_epi8(load<__m128i>(&left), load<__m128i>(&right));
#elif defined(__aarch64__)
  const int8x16_t sums = vqaddq_s8(load<int8x16_t>(&left), load<int8x16_t>(&right));
#elif defined(__wasm_simd128__)
  const v128_t sums = wasm_i8x16_add_sat(load<v128_t>(&left), load<v128_t>(&right));
#else
  auto sums = load<std::array<std::int8_t, kLaneBytes>>(&left);
  const auto others = load<std::array<std::int8_t, kLaneBytes>>(&right);
  for (std::size_t at = 0; at < sums.size(); ++at)
    sums[at] = static_cast<std::int8_t>(std::clamp(sums[at] + others[at], -128, 127));
#endif
  return load<WrappingLanes>(&sums);
}

// Each lane's high or low byte, as a signed number.
[[gnu::always_inline]] inline WrappingLanes high_bytes(WrappingLanes lanes) {
  const ShortLanes high = load<ShortLanes>(&lanes) >> 8;
  return load<WrappingLanes>(&high);
}
[[gnu::always_inline]] inline WrappingLanes low_bytes(WrappingLanes lanes) {
  return high_bytes(lanes << 8);
}

// Adds the products of the lanes to `sums`, two to each. Which two depends on the processor.
[[gnu::always_inline]] inline IntLanes add_products(IntLanes sums, ShortLanes left,
                                                    ShortLanes right) {
#ifdef MISERE_USE_AVX512
  const __m512i totals =
      _mm512_dpwssd_epi32(load<__m512i>(&sums), load<__m512i>(&left), load<__m512i>(&right));
  return load<IntLanes>(&totals);
#else
#ifdef __AVX2__
  const __m256i products = _mm256_madd_epi16(load<__m256i>(&left), load<__m256i>(&right));
#elif defined(__SSE2__)
  const __m128i products = _mm_madd_epi16(load<__m128i>(&left), load<__m128i>(&right));
#elif defined(__aarch64__)
  const auto first = load<int16x8_t>(&left);
  const auto second = load<int16x8_t>(&right);
  const int32x4_t products =
      vmlal_high_s16(vmull_s16(vget_low_s16(first), vget_low_s16(second)), first, second);
#elif defined(__wasm_simd128__)
  const v128_t products = wasm_i32x4_dot_i16x8(load<v128_t>(&left), load<v128_t>(&right));
#else
  IntLanes products{};
  for (int lane = 0; lane < kLanesOf<std::int16_t>; ++lane)
    products[lane / 2] += static_cast<std::uint32_t>(left[lane] * right[lane]);
#endif
  return sums + load<IntLanes>(&products);
#endif
}

// The total of each of the vectors.
[[gnu::always_inline]] inline std::array<std::int32_t, 8> totals_of(
    const std::array<IntLanes, 8>& vectors) {
#ifdef __AVX2__
  const auto four = [&](int first) __attribute__((always_inline)) {
    const auto at = [&](int index) __attribute__((always_inline)) {
      const IntLanes lanes = vectors[first + index];
#ifdef MISERE_USE_AVX512
      const auto halved = __builtin_shufflevector(lanes, lanes, 0, 1, 2, 3, 4, 5, 6, 7) +
                          __builtin_shufflevector(lanes, lanes, 8, 9, 10, 11, 12, 13, 14, 15);
      return load<__m256i>(&halved);
#else
      return load<__m256i>(&lanes);
#endif
    };
    return _mm256_hadd_epi32(_mm256_hadd_epi32(at(0), at(1)), _mm256_hadd_epi32(at(2), at(3)));
  };
  const __m256i low = four(0);
  const __m256i high = four(4);
  const __m256i totals = _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                          _mm256_permute2x128_si256(low, high, 0x31));
#else
  std::array<std::uint32_t, 8> totals;
  for (std::size_t index = 0; index < totals.size(); ++index)
    totals[index] = vectors[index][0] + vectors[index][1] + vectors[index][2] + vectors[index][3];
#endif
  return load<std::array<std::int32_t, 8>>(&totals);
}

}  // namespace MISERE_PATH
}  // namespace misere
