#pragma once

#include <span>

#include "bench/train/model.hpp"
#include "bench/train/sample.hpp"
#include "engine/core/cpu_path.hpp"

// The vectorised arithmetic of training.
namespace misere::train {

struct Losses {
  double evaluation = 0;  // the sum of the squared errors in the expected result
  double moves = 0;       // the sum of the cross-entropies of the best moves
  std::uint64_t samples = 0;
  std::uint64_t best_moves = 0;

  void add(const Losses& other) {
    evaluation += other.evaluation;
    moves += other.moves;
    samples += other.samples;
    best_moves += other.best_moves;
  }
};

// Adds the samples' gradients to `gradient`, unless that is empty. Each sample is seen in one of
// its symmetries, which `seed` chooses.
template <CpuPath Path>
Losses add_gradients(const Model& model, std::span<const Sample> samples, std::uint64_t seed,
                     std::span<float> gradient);

// One step of Adam with weight decay, numbered from 1, by the sum of the gradients. It clears them.
template <CpuPath Path>
void descend(Model& model, std::span<AlignedVector<float>> gradients, std::uint64_t step,
             float rate);

}  // namespace misere::train
