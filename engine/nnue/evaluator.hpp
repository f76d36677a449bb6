#pragma once

#include <array>
#include <utility>

#include "engine/core/lanes.hpp"
#include "engine/core/zobrist.hpp"
#include "engine/nnue/network.hpp"
#include "engine/nnue/tactics.hpp"
#include "engine/rules/score.hpp"

namespace misere {
inline namespace MISERE_PATH {

// Runs a network for one thread, in whole numbers that come out the same on every CPU path.
class Evaluator {
 public:
  static constexpr Score kLargestEvaluation = 3000;

  // The network must outlive its use here.
  void use(const Network& network) {
    network_ = &network;
    rows_ = network.rows();
    row_size_ = network.row_size();
    shape_ = network.shape();
    if (std::exchange(identity_, network.identity()) != identity_) accumulators_ = {};
  }

  [[gnu::noinline, gnu::flatten]] Score evaluate(const Tactics& tactics, bool is_suicide,
                                                 int head_set = 0) {
    assert(network_ != nullptr && network_->identity() == identity_);
    if (shape_.version() == 1) {
      activate<1>(tactics, is_suicide);
    } else if (RowSum::kFitsTheRegisters && row_size_ == RowSum::kSize) {
      activate_in_registers(tactics, is_suicide);
    } else {
      activate<2>(tactics, is_suicide);
    }
    const int head = NetworkShape::head_of(popcount(tactics.board().occupied()), head_set);
    assert(head >= 0 && head < shape_.head_count());
    const Head units = units_of(head);
    const std::int16_t* outputs = head_weights(shape_.output_row(head));
    std::int64_t sum = std::int64_t{*head_weights(shape_.output_bias(head))} * Network::kOne;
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
  };

  // Takes inputs as an InputList does, but adds their rows at once.
  struct RowSum {
    static constexpr int kSize = 128;  // of a network of width 256
    static constexpr std::size_t kVectors = kSize / kLanes;
    static constexpr bool kFitsTheRegisters = kVectors <= 8;

    [[gnu::always_inline]] void operator()(int input) { add_if(true, input); }
    [[gnu::always_inline]] void add_if(bool is_on, int input) {
      const bool is_taken = (static_cast<int>(is_on) & static_cast<int>(room > 0)) != 0;
      room -= static_cast<int>(is_on);
      const std::uint16_t* row =
          rows + static_cast<std::size_t>(is_taken ? input : inputs::kCount) * kSize;
      for_each_vector<kVectors>(0, [&](std::size_t part, int at) {
        sums[part] = add_bytes_saturating(sums[part], load<WrappingLanes>(row + at));
      });
    }

    const std::uint16_t* rows;
    int room = InputList::kCapacity;
    std::array<WrappingLanes, kVectors> sums{};
  };

  const std::int16_t* head_weights(std::size_t index) const {
    return network_->heads() + (index - shape_.heads());
  }

  template <int Version>
  [[gnu::noinline]] void activate(const Tactics& tactics, bool is_suicide) {
    const Layer& men = sums_of_men<Version>(tactics);
    InputList on;
    tactics.add_inputs<Version>(on, is_suicide);
    in_parts<8>([&](auto sums, int first) __attribute__((always_inline)) {
      add_tactics<Version>(sums, first, on);
      finish<Version>(sums, first, men);
    });
  }

  // Where a whole row fits into the registers, the additions overlap with finding the inputs.
  [[gnu::always_inline]] void activate_in_registers(const Tactics& tactics, bool is_suicide) {
    const Layer& men = sums_of_men<2>(tactics);
    RowSum sum{rows_};
    tactics.add_inputs<2>(sum, is_suicide);
    finish<2>(sum.sums, 0, men);
  }

  template <int Version>
  [[gnu::always_inline]] const Layer& sums_of_men(const Tactics& tactics) {
    Accumulator& accumulator = accumulators_[tactics.mover()];
    const Bitboard changed = accumulator.board.differences(tactics.board());
    Changes changes;
    add_men(changes.removed, accumulator.board, tactics.mover(), changed);
    add_men(changes.added, tactics.board(), tactics.mover(), changed);
    assert(changes.added.size() - changes.removed.size() ==
           popcount(tactics.board().occupied()) - popcount(accumulator.board.occupied()));
    accumulator.board = tactics.board();
    in_parts<Version == 1 ? 8 : 4>([&](auto sums, int first) __attribute__((always_inline)) {
      update_men<Version>(sums, first, accumulator.sums, changes);
    });
    assert(!is_sampled(tactics.board().hash()) || equals_a_refresh(accumulator, tactics.mover()));
    return accumulator.sums;
  }

  // A wrong update stays, and shows in a whole vector of columns, so a few are enough.
  bool equals_a_refresh(const Accumulator& accumulator, Color mover) const {
    InputList men;
    add_men(men, accumulator.board, mover, ~Bitboard{0});
    const auto one =
        static_cast<float>(1 << (shape_.version() == 1 ? Network::kPlaces : Network::kInputPlaces));
    for (int column = 0; column < shape_.width(); column += kLanes - 1) {
      int sum = 0;
      for (const int input : men)
        sum += static_cast<int>(one * network_->weight(shape_.input_row(input) + column));
      if (static_cast<std::int16_t>(sum) != accumulator.sums[column]) return false;
    }
    return true;
  }

  // Calls `work(registers, first)` for parts of a row, of as many vectors as it has registers for.
  template <int Vectors, class Work>
  [[gnu::always_inline]] void in_parts(Work work) const {
    int first = 0;
    for (; first + Vectors * kLanes <= row_size_; first += Vectors * kLanes)
      work(std::array<WrappingLanes, Vectors>{}, first);
    for (; first < row_size_; first += kLanes) work(std::array<WrappingLanes, 1>{}, first);
  }

  template <std::size_t Vectors, class Change>
  [[gnu::always_inline]] static void for_each_vector(int first, Change change) {
#pragma GCC unroll 8
    for (std::size_t part = 0; part < Vectors; ++part)
      change(part, first + static_cast<int>(part) * kLanes);
  }

  [[gnu::always_inline]] WrappingLanes numbers_of(std::size_t input, int at) const {
    return load<WrappingLanes>(rows_ + input * static_cast<std::size_t>(row_size_) + at);
  }

  template <int Version, std::size_t Vectors>
  [[gnu::always_inline]] void update_men(std::array<WrappingLanes, Vectors> lows, int first,
                                         Layer& kept, const Changes& changes) const {
    std::array<WrappingLanes, Vectors> highs;
    const auto apply = [&](const InputList& inputs, auto combine) __attribute__((always_inline)) {
      for (const std::size_t input : inputs) {
        for_each_vector<Vectors>(first, [&](std::size_t part, int at) {
          const WrappingLanes numbers = numbers_of(input, at);
          lows[part] = combine(lows[part], Version == 1 ? numbers : low_bytes(numbers));
          if constexpr (Version > 1) highs[part] = combine(highs[part], high_bytes(numbers));
        });
      }
    };
    for_each_vector<Vectors>(first, [&](std::size_t part, int at) {
      lows[part] = load<WrappingLanes>(&kept[at]);
      if constexpr (Version > 1) highs[part] = load<WrappingLanes>(&kept[row_size_ + at]);
    });
    apply(changes.removed, [](WrappingLanes left, WrappingLanes right) { return left - right; });
    apply(changes.added, [](WrappingLanes left, WrappingLanes right) { return left + right; });
    for_each_vector<Vectors>(first, [&](std::size_t part, int at) {
      store(&kept[at], lows[part]);
      if constexpr (Version > 1) store(&kept[row_size_ + at], highs[part]);
    });
  }

  // These are most of the rows. Their sum is seldom past what 8 bits hold, and then the activation
  // is mostly clipped anyway. So they are added as bytes, in half of the instructions.
  template <int Version, std::size_t Vectors>
  [[gnu::always_inline]] void add_tactics(std::array<WrappingLanes, Vectors>& sums, int first,
                                          const InputList& tactics) const {
    for (const std::size_t input : tactics) {
      for_each_vector<Vectors>(first, [&](std::size_t part, int at) {
        const WrappingLanes numbers = numbers_of(input, at);
        sums[part] =
            Version == 1 ? sums[part] + numbers : add_bytes_saturating(sums[part], numbers);
      });
    }
  }

  template <int Version, std::size_t Vectors>
  [[gnu::always_inline]] void finish(const std::array<WrappingLanes, Vectors>& sums, int first,
                                     const Layer& men) {
    for_each_vector<Vectors>(first, [&](std::size_t part, int at) {
      const auto with_men = [&](WrappingLanes sum, int column) {
        clip<Version == 1 ? Network::kPlaces : Network::kInputPlaces>(
            sum + load<WrappingLanes>(&men[column]), column);
      };
      with_men(Version == 1 ? sums[part] : low_bytes(sums[part]), at);
      if constexpr (Version > 1) with_men(high_bytes(sums[part]), row_size_ + at);
    });
  }

  template <int Places>
  [[gnu::always_inline]] void clip(WrappingLanes sums, int at) {
    const ShortLanes zero{};
    const ShortLanes one = zero + std::int16_t{1 << Places};
    auto value = load<ShortLanes>(&sums);
    value = value < zero ? zero : value;
    store(&activations_[at], (value > one ? one : value) << (Network::kPlaces - Places));
  }

  [[gnu::always_inline]] Head units_of(int head) const {
    std::array<std::int32_t, kHeadSize> sums;
    const int width = shape_.width();
    const std::int16_t* rows = head_weights(shape_.unit_row(head, 0));
    // Eight units at once share their loads, and their horizontal additions. A vector may reach
    // past a unit's weights, but there the activations are zero.
    for (int first = 0; first < kHeadSize; first += 8) {
      std::array<IntLanes, 8> parts{};
      for (int at = 0; at < width; at += kLanes) {
        const auto values = load<ShortLanes>(&activations_[at]);
#pragma GCC unroll 8
        for (int unit = 0; unit < 8; ++unit)
          parts[unit] = add_products(parts[unit], values,
                                     load<ShortLanes>(rows + (first + unit) * width + at));
      }
      store(&sums[first], totals_of(parts));
    }
    const std::int16_t* biases = head_weights(shape_.unit_biases(head));
    Head units;
    for (int unit = 0; unit < kHeadSize; ++unit) {
      units[unit] = static_cast<std::int16_t>(
          std::clamp((sums[unit] >> Network::kPlaces) + biases[unit], 0, INT16_MAX));
    }
    return units;
  }

  std::array<Accumulator, 2> accumulators_{};
  alignas(kCacheLine) Layer activations_{};
  const Network* network_ = nullptr;
  const std::uint16_t* rows_ = nullptr;
  int row_size_ = 0;
  NetworkShape shape_{NetworkShape::kWidthStep};
  std::uint64_t identity_ = 0;
};

}  // namespace MISERE_PATH
}  // namespace misere
