#include "train/gradient.hpp"

#include <cmath>

#include "engine/core/lanes.hpp"
#include "engine/core/random.hpp"
#include "engine/eval/network/tactics.hpp"

namespace misere::train {
namespace MISERE_PATH {
namespace {

constexpr int kHeadSize = NetworkShape::kHeadSize;
constexpr int kLanes = kLanesOf<float>;

using Head = std::array<float, kHeadSize>;
using Layer = std::array<float, NetworkShape::kWidest>;

[[gnu::always_inline]] inline float dot(const float* left, const float* right, int size) {
  std::array<FloatLanes, 2> sums{};
  for (int at = 0; at < size; at += 2 * kLanes) {
    sums[0] += load<FloatLanes>(left + at) * load<FloatLanes>(right + at);
    sums[1] += load<FloatLanes>(left + at + kLanes) * load<FloatLanes>(right + at + kLanes);
  }
  auto parts = load<std::array<float, kLanes>>(&(sums[0] += sums[1]));
  for (int half = kLanes / 2; half > 0; half /= 2) {
    for (int lane = 0; lane < half; ++lane) parts[lane] += parts[lane + half];
  }
  return parts[0];
}

[[gnu::always_inline]] inline void add_scaled(float* to, const float* from, float factor,
                                              int size) {
  for (int at = 0; at < size; at += 2 * kLanes) {
    for (const int lane : {at, at + kLanes}) {
      store(to + lane, load<FloatLanes>(to + lane) + factor * load<FloatLanes>(from + lane));
    }
  }
}

// Calls `work(registers, first)` for parts of a layer that fit into the registers.
template <class Work>
[[gnu::always_inline]] inline void in_parts(int width, Work work) {
  int first = 0;
  for (; first + 8 * kLanes <= width; first += 8 * kLanes) work(std::array<FloatLanes, 8>{}, first);
  for (; first < width; first += kLanes) work(std::array<FloatLanes, 1>{}, first);
}

// In games the outlook taught more than the sample's own score. The tables' endings are exact.
float target_of(const Sample& sample) {
  constexpr float kResultShare = 0.3F;
  const float outlook = sample.outlook();
  if (sample.result() == GameResult::kUnknown || NetworkShape::phase_of(sample.men()) == 0)
    return outlook;
  return outlook + kResultShare * (static_cast<float>(sample.result()) / 2 - outlook);
}

// One sample's way forward through the network, and its error's way back.
class Pass {
 public:
  Pass(const Model& model, std::span<float> gradient)
      : shape_(model.shape),
        width_(shape_.width()),
        weights_(model.weights.data()),
        gradient_(gradient.empty() ? nullptr : gradient.data()) {}

  const Loss& loss() const { return loss_; }

  void run(const Sample& sample, unsigned symmetry) {
    const Board stored = sample.board();
    // Without pawns the board has eight symmetries, and with them only the mirror.
    const Symmetry turn(stored.men(kPawn) == 0 ? symmetry : symmetry & Symmetry::kFlipFiles);
    const Board board = stored.turned(turn);
    const Reach reach(board, kWhite);
    InputList inputs;
    add_men(inputs, board, kWhite, ~Bitboard{0});
    Tactics(board, kWhite, reach).add_inputs(inputs, sample.is_suicide());

    activate(inputs);
    learn_evaluation(sample);
    if (gradient_ != nullptr) backpropagate_inputs(inputs);
  }

 private:
  void activate(const InputList& inputs) {
    in_parts(width_, [&](auto sums, int first) {
      for (const int input : inputs) {
        const float* row = weights_ + shape_.input_row(input) + first;
#pragma GCC unroll 8
        for (std::size_t part = 0; part < sums.size(); ++part) {
          sums[part] += load<FloatLanes>(row + part * kLanes);
        }
      }
      const FloatLanes zero{};
      for (std::size_t part = 0; part < sums.size(); ++part) {
        const FloatLanes positive = sums[part] > zero ? sums[part] : zero;
        store(&activations_[first + part * kLanes], positive < zero + 1 ? positive : zero + 1);
        store(&activation_gradients_[first + part * kLanes], zero);
      }
    });
  }

  void backpropagate_inputs(const InputList& inputs) {
    in_parts(width_, [&](auto gradient, int first) {
      const FloatLanes zero{};
      for (std::size_t part = 0; part < gradient.size(); ++part) {
        const auto value = load<FloatLanes>(&activations_[first + part * kLanes]);
        gradient[part] = value * (1 - value) > zero
                             ? load<FloatLanes>(&activation_gradients_[first + part * kLanes])
                             : zero;
      }
      for (const int input : inputs) {
        float* row = gradient_ + shape_.input_row(input) + first;
#pragma GCC unroll 8
        for (std::size_t part = 0; part < gradient.size(); ++part) {
          store(row + part * kLanes, load<FloatLanes>(row + part * kLanes) + gradient[part]);
        }
      }
    });
  }

  Head head(int phase) const {
    Head units;
    for (int unit = 0; unit < kHeadSize; ++unit) {
      const float sum = dot(activations_.data(), weights_ + shape_.unit_row(phase, unit), width_);
      units[unit] = std::max(sum + weights_[shape_.unit_biases(phase) + unit], 0.0F);
    }
    return units;
  }

  void backpropagate_unit(int phase, int unit, float gradient) {
    const std::size_t row = shape_.unit_row(phase, unit);
    gradient_[shape_.unit_biases(phase) + unit] += gradient;
    add_scaled(gradient_ + row, activations_.data(), gradient, width_);
    add_scaled(activation_gradients_.data(), weights_ + row, gradient, width_);
  }

  // The gradient is the cross-entropy's, which still learns where the squared error is flat.
  void learn_evaluation(const Sample& sample) {
    const int phase = NetworkShape::phase_of(sample.men());
    const Head units = head(phase);
    const std::size_t outputs = shape_.output_row(phase);
    const float log_odds =
        weights_[shape_.output_bias(phase)] + dot(units.data(), weights_ + outputs, kHeadSize);
    const float error = 1 / (1 + std::exp(-log_odds)) - target_of(sample);
    loss_.add({error * error, 1});
    if (gradient_ == nullptr) return;
    gradient_[shape_.output_bias(phase)] += error;
    add_scaled(gradient_ + outputs, units.data(), error, kHeadSize);
    for (int unit = 0; unit < kHeadSize; ++unit) {
      if (units[unit] > 0) backpropagate_unit(phase, unit, error * weights_[outputs + unit]);
    }
  }

  alignas(kCacheLine) Layer activations_{};
  alignas(kCacheLine) Layer activation_gradients_{};  // the loss's gradient by the activations
  NetworkShape shape_;
  int width_;
  const float* weights_;
  float* gradient_;
  Loss loss_;
};

}  // namespace
}  // namespace MISERE_PATH

template <CpuPath Path>
Loss add_gradients(const Model& model, std::span<const Sample> samples, std::uint64_t seed,
                   std::span<float> gradient) {
  MISERE_PATH::Pass pass(model, gradient);
  Random random(seed);
  for (const Sample& sample : samples) pass.run(sample, random.below(Symmetry::kCount));
  return pass.loss();
}

template <CpuPath Path>
void adam_step(Model& model, std::span<AlignedVector<float>> gradients, std::uint64_t step,
               OptimiserStep optimiser) {
  constexpr float kMomentumDecay = 0.9F;
  constexpr float kVarianceDecay = 0.995F;
  // Keeps the means of unused weights from fading into denormal numbers, which are slow.
  constexpr float kTiny = 1e-12F;
  float* __restrict sum = gradients[0].data();
  float* __restrict weights = model.weights.data();
  float* __restrict momentum = model.momentum.data();
  float* __restrict variance = model.variance.data();
  const std::size_t size = model.shape.size();
  for (AlignedVector<float>& other : gradients.subspan(1)) {
    for (std::size_t at = 0; at < size; ++at) sum[at] += std::exchange(other[at], 0.0F);
  }
  const float unbiased = std::sqrt(1 - std::pow(kVarianceDecay, static_cast<float>(step)));
  for (std::size_t at = 0; at < size; ++at) {
    const float gradient = std::exchange(sum[at], 0.0F) + kTiny;
    momentum[at] += (1 - kMomentumDecay) * (gradient - momentum[at]);
    variance[at] += (1 - kVarianceDecay) * (gradient * gradient - variance[at]);
    const float change = unbiased * momentum[at] / (std::sqrt(variance[at]) + 1e-3F);
    const float weight =
        weights[at] - optimiser.rate * (change + optimiser.weight_decay * weights[at]);
    weights[at] = std::min(std::max(weight, -Model::kLargestWeight), Model::kLargestWeight);
  }
}

template Loss add_gradients<kThisPath>(const Model&, std::span<const Sample>, std::uint64_t,
                                       std::span<float>);
template void adam_step<kThisPath>(Model&, std::span<AlignedVector<float>>, std::uint64_t,
                                   OptimiserStep);

}  // namespace misere::train
