#pragma once

#include <cstddef>

#include "engine/eval/network/inputs.hpp"

namespace misere {

// Where each of a network's weights stands in one long array, for the engine and the trainer.
//
// The inputs that are on add their rows into `width` sums, which are clipped to between 0 and 1.
// From those, one head of kHeadSize units for each phase of the game gives the evaluation, and one
// more head gives a vector whose product with a move's rows rates that move.
class NetworkShape {
 public:
  static constexpr int kWidthStep = 16;
  static constexpr int kWidest = 512;
  static constexpr int kHeadSize = 16;
  static constexpr int kPhases = 4;
  static constexpr int kMoveHead = kPhases;

  static constexpr bool is_valid_width(int width) {
    return width >= kWidthStep && width <= kWidest && width % kWidthStep == 0;
  }
  static constexpr int phase_of(int men) {
    return (men > 4 ? 1 : 0) + (men > 9 ? 1 : 0) + (men > 17 ? 1 : 0);
  }

  constexpr explicit NetworkShape(int width) : width_(static_cast<std::size_t>(width)) {}

  constexpr int width() const { return static_cast<int>(width_); }

  // `width` weights each.
  constexpr std::size_t input_row(int input) const { return input * width_; }
  constexpr std::size_t unit_row(int head, int unit) const {
    return input_row(inputs::kCount + head * kHeadSize + unit);
  }
  // kHeadSize weights each.
  constexpr std::size_t unit_biases(int head) const {
    return unit_row(kMoveHead + 1, 0) + head * kHeadSize;
  }
  constexpr std::size_t output_row(int phase) const { return unit_biases(kMoveHead + 1 + phase); }
  constexpr std::size_t move_row(int input) const { return output_row(kPhases + input); }
  // One weight each, and zeros to fill the row.
  constexpr std::size_t output_bias(int phase) const {
    return move_row(inputs::move::kCount) + phase;
  }
  constexpr std::size_t size() const { return output_bias(kHeadSize); }

 private:
  std::size_t width_;
};

}  // namespace misere
