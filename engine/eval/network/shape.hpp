#pragma once

#include <cstddef>

#include "engine/eval/network/inputs.hpp"

namespace misere {

// Where each of a network's weights stands in one long array, for the engine and the trainer.
//
// The inputs that are on add their rows into `width` sums, which are clipped to between 0 and 1.
// From those, a head of kHeadSize units gives the evaluation. Each phase of the game has its own.
class NetworkShape {
 public:
  static constexpr int kWidthStep = 16;
  static constexpr int kWidest = 512;
  static constexpr int kHeadSize = 16;
  static constexpr int kPhases = 4;
  static constexpr int kLatestVersion = 2;

  static constexpr bool is_valid_width(int width) {
    return width >= kWidthStep && width <= kWidest && width % kWidthStep == 0;
  }
  static constexpr int phase_of(int men) {
    return (men > 4 ? 1 : 0) + (men > 9 ? 1 : 0) + (men > 17 ? 1 : 0);
  }

  constexpr explicit NetworkShape(int width, int version = kLatestVersion)
      : width_(static_cast<std::size_t>(width)), version_(version) {}

  constexpr int width() const { return static_cast<int>(width_); }

  constexpr int version() const { return version_; }
  constexpr int input_count() const {
    return version_ == 1 ? inputs::kCountInVersion1 : inputs::kCount;
  }
  // The weights of the inputs come before this, and those of the heads from here on.
  constexpr std::size_t heads() const { return input_row(input_count()); }

  // `width` weights each.
  constexpr std::size_t input_row(int input) const { return input * width_; }
  constexpr std::size_t unit_row(int phase, int unit) const {
    return input_row(input_count() + phase * kHeadSize + unit);
  }
  // kHeadSize weights each.
  constexpr std::size_t unit_biases(int phase) const {
    return unit_row(kPhases, 0) + phase * kHeadSize;
  }
  constexpr std::size_t output_row(int phase) const { return unit_biases(kPhases + phase); }
  // One weight each.
  constexpr std::size_t output_bias(int phase) const { return output_row(kPhases) + phase; }
  constexpr std::size_t size() const { return output_bias(kPhases); }

 private:
  std::size_t width_;
  int version_;
};

}  // namespace misere
