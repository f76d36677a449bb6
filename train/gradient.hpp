#pragma once

#include <span>

#include "engine/core/cpu_path.hpp"
#include "train/model.hpp"
#include "train/sample.hpp"

// The vectorised arithmetic of training.
namespace misere::train {

// The squared error of the expected result, or of the logarithm of a cost.
struct Loss {
  double sum = 0;
  std::uint64_t samples = 0;
  double objective = 0;  // what the gradient is of; it may be summed only without one

  void add(const Loss& other) {
    sum += other.sum;
    samples += other.samples;
    objective += other.objective;
  }
  double mean() const { return sum / static_cast<double>(samples); }
};

// Adds the samples' gradients to `gradient`, unless that is empty. Each sample is seen in one of
// its symmetries, which `seed` chooses.
template <CpuPath Path, class Labelled>
Loss add_gradients(const Model& model, std::span<const Labelled> samples, std::uint64_t seed,
                   std::span<float> gradient);

struct OptimiserStep {
  float rate;
  float weight_decay;  // as a share of the rate
};

// One step of Adam with weight decay, numbered from 1, by the sum of the gradients. It clears them.
template <CpuPath Path>
void adam_step(Model& model, std::span<AlignedVector<float>> gradients, std::uint64_t step,
               OptimiserStep optimiser);

}  // namespace misere::train
