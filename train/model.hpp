#pragma once

#include <cstdint>
#include <string>

#include "engine/eval/network/network.hpp"

namespace misere::train {

// A network in floating point, with what its optimiser remembers.
struct Model {
  // Far enough from the limits of 16 bits that sums of weights stay inside them.
  static constexpr float kLargestWeight = 6;

  explicit Model(NetworkShape network_shape);

  static Model untrained(NetworkShape shape);
  static Model of(const Network& network);
  Network quantised() const;

  NetworkShape shape;
  AlignedVector<float> weights;
  // Adam's running means of each weight's gradient, and of its square.
  AlignedVector<float> momentum;
  AlignedVector<float> variance;
};

// A training run between two epochs.
struct Checkpoint {
  std::uint64_t run = 0;  // tells runs with other data or settings apart
  int epochs_done = 0;
  Model model;

  static Result<Checkpoint> load(const std::string& path);
  Status save(const std::string& path) const;
};

}  // namespace misere::train
