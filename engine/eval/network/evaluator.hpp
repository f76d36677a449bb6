#pragma once

#include <array>
#include <utility>

#include "engine/core/lanes.hpp"
#include "engine/eval/network/network.hpp"
#include "engine/eval/network/tactics.hpp"
#include "engine/eval/score.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace misere {
inline namespace MISERE_PATH {

// Runs a network for one thread, in whole numbers that come out the same on every CPU path.
class Evaluator {
 public:
  static constexpr Score kLargestEvaluation = 3000;

  // The network must outlive its use here.
  void use(const Network& network) {
    weights_ = network.weights();
    shape_ = network.shape();
    if (std::exchange(identity_, network.identity()) != identity_) accumulators_ = {};
  }

  [[gnu::noinline]] Score evaluate(const Tactics& tactics, bool is_suicide) {
    activate(tactics, is_suicide);
    const int phase = NetworkShape::phase_of(popcount(tactics.board().occupied()));
    const Head units = head(phase);
    const std::int16_t* outputs = weights_ + shape_.output_row(phase);
    std::int64_t sum = std::int64_t{weights_[shape_.output_bias(phase)]} * Network::kOne;
    for (int unit = 0; unit < kHeadSize; ++unit) {
      sum += std::int64_t{units[unit]} * outputs[unit];
    }
    const auto score = sum * static_cast<int>(kScoreOfOddsE) / (Network::kOne * Network::kOne);
    return static_cast<Score>(
        std::clamp<std::int64_t>(score, -kLargestEvaluation, kLargestEvaluation));
  }

 private:
  static constexpr int kHeadSize = NetworkShape::kHeadSize;
  static constexpr int kLanes = kLanesOf<std::int16_t>;

  using Head = std::array<std::int16_t, kHeadSize>;
  using Layer = std::array<std::int16_t, NetworkShape::kWidest>;

  // The NNUE accumulator: the sums of the men's rows on the last board that one side had to move
  // on. It is updated from that board and not from the parent, since most nodes are forced captures
  // that are never evaluated.
  struct Accumulator {
    alignas(kCacheLine) Layer sums{};
    Board board;
  };

  struct Changes {
    InputList removed;
    InputList added;
    InputList tactics;
  };

  [[gnu::always_inline]] void activate(const Tactics& tactics, bool is_suicide) {
    Accumulator& accumulator = accumulators_[tactics.mover()];
    const Bitboard changed = accumulator.board.differences(tactics.board());
    Changes changes;
    add_men(changes.removed, accumulator.board, tactics.mover(), changed);
    add_men(changes.added, tactics.board(), tactics.mover(), changed);
    accumulator.board = tactics.board();
    tactics.add_inputs(changes.tactics, is_suicide);

    constexpr int kRegisters = 8;
    int first = 0;
    for (; first + kRegisters * kLanes <= shape_.width(); first += kRegisters * kLanes) {
      activate_part<kRegisters>(accumulator.sums, changes, first);
    }
    for (; first < shape_.width(); first += kLanes)
      activate_part<1>(accumulator.sums, changes, first);
    assert(equals_a_refresh(accumulator, tactics.mover()));
  }

  // A wrong update shows in any column, so a few are enough.
  bool equals_a_refresh(const Accumulator& accumulator, Color mover) const {
    InputList men;
    add_men(men, accumulator.board, mover, ~Bitboard{0});
    for (const int column : {0, shape_.width() - 1}) {
      int sum = 0;
      for (const int input : men) sum += weights_[shape_.input_row(input) + column];
      if (static_cast<std::int16_t>(sum) != accumulator.sums[column]) return false;
    }
    return true;
  }

  template <int Registers>
  [[gnu::always_inline]] void activate_part(Layer& kept, const Changes& changes, int first) {
    std::array<WrappingLanes, Registers> sums;
    const auto each = [&sums](auto change) __attribute__((always_inline)) {
#pragma GCC unroll 8
      for (int part = 0; part < Registers; ++part) change(sums[part], part * kLanes);
    };
    const auto weights = [this, first](int input, int at) {
      return load<WrappingLanes>(weights_ + shape_.input_row(input) + first + at);
    };
    each([&](auto& sum, int at) { sum = load<WrappingLanes>(&kept[first + at]); });
    for (const int input : changes.removed)
      each([&](auto& sum, int at) { sum -= weights(input, at); });
    for (const int input : changes.added)
      each([&](auto& sum, int at) { sum += weights(input, at); });
    each([&](auto& sum, int at) { store(&kept[first + at], sum); });
    for (const int input : changes.tactics) {
      each([&](auto& sum, int at) { sum += weights(input, at); });
    }
    each([&](auto& sum, int at) {
      const ShortLanes zero{};
      const ShortLanes one = zero + std::int16_t{Network::kOne};
      auto value = load<ShortLanes>(&sum);
      value = value < zero ? zero : value;
      store(&activations_[first + at], value > one ? one : value);
    });
  }

  [[gnu::always_inline]] Head head(int phase) const {
    std::array<std::int32_t, kHeadSize> sums;
    const int width = shape_.width();
    const std::int16_t* rows = weights_ + shape_.unit_row(phase, 0);
#ifdef __AVX2__
    // Eight units at once share their loads, and their horizontal additions.
    for (int first = 0; first < kHeadSize; first += 8) {
      __m256i parts[8] = {};
      for (int at = 0; at < width; at += kLanes) {
        const auto values = load<__m256i>(&activations_[at]);
#pragma GCC unroll 8
        for (int unit = 0; unit < 8; ++unit) {
          const auto row = load<__m256i>(rows + (first + unit) * width + at);
          parts[unit] = _mm256_add_epi32(parts[unit], _mm256_madd_epi16(values, row));
        }
      }
      const __m256i low = _mm256_hadd_epi32(_mm256_hadd_epi32(parts[0], parts[1]),
                                            _mm256_hadd_epi32(parts[2], parts[3]));
      const __m256i high = _mm256_hadd_epi32(_mm256_hadd_epi32(parts[4], parts[5]),
                                             _mm256_hadd_epi32(parts[6], parts[7]));
      store(&sums[first], _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                           _mm256_permute2x128_si256(low, high, 0x31)));
    }
#elif defined(__wasm_simd128__)
    for (int unit = 0; unit < kHeadSize; ++unit) {
      v128_t part{};
      for (int at = 0; at < width; at += kLanes) {
        part = wasm_i32x4_add(part, wasm_i32x4_dot_i16x8(load<v128_t>(&activations_[at]),
                                                         load<v128_t>(rows + unit * width + at)));
      }
      sums[unit] = part[0] + part[1] + part[2] + part[3];
    }
#else
    for (int unit = 0; unit < kHeadSize; ++unit) {
      std::uint32_t sum = 0;
      for (int at = 0; at < width; ++at)
        sum += static_cast<std::uint32_t>(activations_[at] * rows[unit * width + at]);
      sums[unit] = static_cast<std::int32_t>(sum);
    }
#endif
    const std::int16_t* biases = weights_ + shape_.unit_biases(phase);
    Head units;
    for (int unit = 0; unit < kHeadSize; ++unit) {
      units[unit] = static_cast<std::int16_t>(
          std::clamp((sums[unit] >> Network::kPlaces) + biases[unit], 0, INT16_MAX));
    }
    return units;
  }

  std::array<Accumulator, 2> accumulators_{};
  alignas(kCacheLine) Layer activations_{};
  const std::int16_t* weights_ = nullptr;
  NetworkShape shape_{NetworkShape::kWidthStep};
  std::uint64_t identity_ = 0;
};

}  // namespace MISERE_PATH
}  // namespace misere
