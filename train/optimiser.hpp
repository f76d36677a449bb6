#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "engine/platform/cpu.hpp"
#include "engine/platform/thread.hpp"
#include "train/gradient.hpp"

namespace misere::train {

// Moves a model's weights, a batch at a time, on several threads.
class Optimiser {
 public:
  Optimiser(Model& model, int threads)
      : model_(model),
        gradients_(static_cast<std::size_t>(threads), AlignedVector<float>(model.shape.size())) {}

  // Steps are numbered from 1. Returns the loss before this one.
  template <class Labelled>
  Loss learn(std::span<const Labelled> batch, std::uint64_t seed, std::uint64_t number,
             OptimiserStep step) {
    const std::size_t parts = gradients_.size();
    std::vector<Loss> losses(parts);
    std::atomic<std::size_t> next_part = 0;
    run_in_parallel(static_cast<int>(parts), [&](int /*thread*/) {
      for (std::size_t part = next_part++; part < parts; part = next_part++) {
        const std::size_t first = batch.size() * part / parts;
        const auto samples = batch.subspan(first, batch.size() * (part + 1) / parts - first);
        losses[part] = with_cpu_path([&](auto path) {
          return add_gradients<path>(model_, samples, seed + part, gradients_[part]);
        });
      }
    });
    with_cpu_path([&](auto path) { adam_step<path>(model_, gradients_, number, step); });
    Loss total;
    for (const Loss& part : losses) total.add(part);
    return total;
  }

 private:
  Model& model_;
  std::vector<AlignedVector<float>> gradients_;  // one for each part of a batch
};

// The share of the peak rate when so much of a run is done: it warms up, and then falls to 0.
inline float rate_share(double done) {
  constexpr double kWarmUpShare = 0.02;
  return static_cast<float>(std::min(done / kWarmUpShare, 1.0) * (1 - done));
}

}  // namespace misere::train
