#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/nnue/inputs.hpp"

namespace misere {

// Where each of a network's weights stands in one long array, for the engine and the trainer.
//
// The inputs that are on add their rows into `width` sums, which are clipped to between 0 and 1.
// From those, a head of kHeadSize units gives the output. Each phase of the game has its own.
class NetworkShape {
 public:
  // A cost network has kCostHeadSets heads for each phase; see cost.hpp.
  enum class Kind : std::uint8_t { kEvaluation, kCost };

  static constexpr int kWidthStep = 16;
  static constexpr int kWidest = 512;
  static constexpr int kHeadSize = 16;
  static constexpr int kPhases = 4;
  static constexpr int kCostHeadSets = 4;
  static constexpr int kLatestVersion = 2;

  static constexpr bool is_valid_width(int width) {
    return width >= kWidthStep && width <= kWidest && width % kWidthStep == 0;
  }
  static constexpr int phase_of(int men) {
    return (men > 4 ? 1 : 0) + (men > 9 ? 1 : 0) + (men > 17 ? 1 : 0);
  }
  static constexpr int head_of(int men, int head_set) { return head_set * kPhases + phase_of(men); }

  constexpr explicit NetworkShape(int width, int version = kLatestVersion,
                                  Kind kind = Kind::kEvaluation)
      : width_(static_cast<std::size_t>(width)),
        version_(version),
        head_count_(kind == Kind::kCost ? kCostHeadSets * kPhases : kPhases) {}

  constexpr int width() const { return static_cast<int>(width_); }
  constexpr Kind kind() const { return head_count_ == kPhases ? Kind::kEvaluation : Kind::kCost; }
  constexpr int head_count() const { return head_count_; }

  constexpr int version() const { return version_; }
  constexpr int input_count() const {
    return version_ == 1 ? inputs::kCountInVersion1 : inputs::kCount;
  }
  // The weights of the inputs come before this, and those of the heads from here on.
  constexpr std::size_t heads() const { return input_row(input_count()); }

  // `width` weights each.
  constexpr std::size_t input_row(int input) const { return input * width_; }
  constexpr std::size_t unit_row(int head, int unit) const {
    return input_row(input_count() + head * kHeadSize + unit);
  }
  // kHeadSize weights each.
  constexpr std::size_t unit_biases(int head) const {
    return unit_row(head_count_, 0) + head * kHeadSize;
  }
  constexpr std::size_t output_row(int head) const { return unit_biases(head_count_ + head); }
  // One weight each.
  constexpr std::size_t output_bias(int head) const { return output_row(head_count_) + head; }
  constexpr std::size_t size() const { return output_bias(head_count_); }

 private:
  std::size_t width_;
  int version_;
  int head_count_;
};

}  // namespace misere
