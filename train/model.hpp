#pragma once

#include <cstdint>
#include <string>

#include "engine/nnue/network.hpp"

namespace misere::train {

// A network in floating point, with what its optimiser remembers.
struct Model {
  // Far enough from the limits of 16 bits that sums of weights stay inside them.
  static constexpr float kLargestWeight = 6;
  // What 8 bits hold.
  static constexpr float kLargestInputWeight = 127.0F / (1 << Network::kInputPlaces);

  explicit Model(NetworkShape network_shape);

  static Model untrained(NetworkShape shape);
  // In the latest version, where any new inputs start at zero.
  static Model of(const Network& network);
  // With new columns that at first change no evaluation.
  Model widened(int width) const;
  // A cost network that at first takes a win for as cheap as this one takes it for likely.
  Model for_costs() const;
  Network quantised() const;
  // Must follow any change of the inputs' weights.
  void round_inputs();
  static std::int8_t rounded(float weight) {
    const float steps = weight * (1 << Network::kInputPlaces);
    return static_cast<std::int8_t>(static_cast<int>(steps + 128.5F) - 128);
  }

  NetworkShape shape;
  AlignedVector<float> weights;
  // The forward pass uses these, as the engine will, so that the rest learns to make up for the
  // rounding (quantisation-aware training).
  AlignedVector<std::int8_t> rounded_inputs;
  // Adam's running means of each weight's gradient, and of its square.
  AlignedVector<float> momentum;
  AlignedVector<float> variance;
};

// A training run between two epochs.
struct Checkpoint {
  std::uint64_t run = 0;  // tells runs with other data or settings apart
  int epochs_done = 0;
  Model model;
  // Version 1 knew its start in a shape that is no longer trained, so its `run` matches none.
  bool can_be_checked = true;

  static Result<Checkpoint> load(const std::string& path,
                                 NetworkShape::Kind kind = NetworkShape::Kind::kEvaluation);
  Status save(const std::string& path) const;
};

}  // namespace misere::train
