#include "train/gradient.hpp"

#include <cmath>
#include <numeric>

#include "engine/core/lanes.hpp"
#include "engine/core/random.hpp"
#include "engine/nnue/cost.hpp"
#include "engine/nnue/tactics.hpp"

namespace misere::train {
namespace MISERE_PATH {
namespace {

constexpr int kHeadSize = NetworkShape::kHeadSize;
// No wider, so that every layer is whole pairs of vectors.
constexpr int kVectorBytes = std::min(kLaneBytes, 32);
constexpr int kLanes = kVectorBytes / sizeof(float);

using FloatLanes = float __attribute__((vector_size(kVectorBytes)));
using SumLanes = std::int16_t __attribute__((vector_size(kVectorBytes)));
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
template <class Lanes, class Work>
[[gnu::always_inline]] inline void in_parts(int width, Work work) {
  constexpr int kSize = sizeof(Lanes) / sizeof(Lanes{}[0]);
  int first = 0;
  for (; first + 8 * kSize <= width; first += 8 * kSize) work(std::array<Lanes, 8>{}, first);
  for (; first < width; first += kSize) work(std::array<Lanes, 1>{}, first);
}

// In games the TD(λ) return taught more than the sample's own score. The tables' endings are exact.
float target_of(const Sample& sample) {
  constexpr float kResultShare = 0.3F;
  const float td_return = sample.td_return();
  if (sample.result() == GameResult::kUnknown || NetworkShape::phase_of(sample.men()) == 0)
    return td_return;
  return td_return + kResultShare * (static_cast<float>(sample.result()) / 2 - td_return);
}

// One sample's way forward through the network, and its error's way back.
class Pass {
 public:
  Pass(const Model& model, std::span<float> gradient)
      : shape_(model.shape),
        width_(shape_.width()),
        weights_(model.weights.data()),
        rounded_inputs_(model.rounded_inputs.data()),
        gradient_(gradient.empty() ? nullptr : gradient.data()) {}

  const Loss& loss() const { return loss_; }

  void run(const Sample& sample, unsigned symmetry) {
    // The gradient is the cross-entropy's, which still learns where the squared error is flat.
    run(sample, symmetry, 0, [&](float log_odds) {
      const float target = target_of(sample);
      const float odds_against = std::exp(-log_odds);
      const float error = 1 / (1 + odds_against) - target;
      loss_.add({error * error, 1});
      if (gradient_ == nullptr)
        loss_.objective += std::log1p(double{odds_against}) + double{(1 - target) * log_odds};
      return error;
    });
  }

  // The linear-exponential (LINEX) loss, which minds an estimate that is too high more. A move
  // that looks too easy is soon found out, but one that looks too hard is never tried.
  void run(const CostSample& sample, unsigned symmetry) {
    constexpr float kAsymmetry = 0.4F;
    constexpr float kSteepestExcess = 5;
    constexpr float kWeight = 0.05F;  // which makes the gradients as large as an evaluation's
    run(sample.position, symmetry, sample.head_set, [&](float output) {
      float excess = cost::log_of(output) - sample.log_cost;
      if (sample.log_cost >= cost::kLargestLog) excess = std::min(excess, 0.0F);
      const float curved = std::min(excess, kSteepestExcess);
      const float slope = std::expm1(kAsymmetry * curved) / kAsymmetry;
      loss_.add({excess * excess, 1,
                 kWeight * ((slope - curved) / kAsymmetry + slope * (excess - curved))});
      return kWeight * slope * cost::kLogOfAnOutput;
    });
  }

  // `slope_at` gives the loss's gradient by the output.
  template <class Slope>
  void run(const Sample& sample, unsigned symmetry, int head_set, Slope slope_at) {
    const Board stored = sample.board();
    // Without pawns the board has eight symmetries, and with them only the mirror.
    const Symmetry turn(stored.men(kPawn) == 0 ? symmetry : symmetry & Symmetry::kFlipFiles);
    const Board board = stored.turned(turn);
    const Reach reach(board, kWhite);
    InputList inputs;
    add_men(inputs, board, kWhite, ~Bitboard{0});
    Tactics(board, kWhite, reach)
        .add_inputs<NetworkShape::kLatestVersion>(inputs, sample.is_suicide());

    activate(inputs, popcount(board.occupied()));
    learn_head(NetworkShape::head_of(sample.men(), head_set), slope_at);
    if (gradient_ != nullptr) defer_inputs(inputs);
  }

  // The rows of the gradient don't fit the cache. So each is visited once for many samples, whose
  // errors do fit.
  void backpropagate_inputs() {
    std::fill(ends_.begin(), ends_.end(), 0);
    for (const Use& use : uses_) ++ends_[use.input];
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
    users_.resize(uses_.size());
    for (const Use& use : uses_) users_[ends_[use.input]++] = use.sample;
    for (int input = 0; input < inputs::kCount; ++input) {
      const std::uint32_t start = input == 0 ? 0 : ends_[input - 1];
      if (start != ends_[input])
        add_errors(input, std::span(users_).subspan(start, ends_[input] - start));
    }
    uses_.clear();
    deferred_ = 0;
  }

 private:
  static constexpr std::uint16_t kMostDeferred = 384;

  struct Use {
    std::uint16_t input;
    std::uint16_t sample;
  };

  // As in the engine, the sum of all but the men's rows saturates at what a byte holds. On the way
  // back that is passed over, like the rounding (the straight-through estimator).
  void activate(const InputList& inputs, int men) {
    constexpr std::size_t kShorts = kVectorBytes / sizeof(std::int16_t);
    using Bytes = std::int8_t __attribute__((vector_size(kShorts)));
    constexpr int kOne = 1 << Network::kInputPlaces;
    alignas(kCacheLine) std::array<std::int16_t, NetworkShape::kWidest> totals;
    in_parts<SumLanes>(width_, [&](auto sums, int first) {
      const auto add_rows = [&](std::span<const std::uint16_t> on, auto limit) {
        for (const int input : on) {
          const std::int8_t* row = rounded_inputs_ + shape_.input_row(input) + first;
#pragma GCC unroll 8
          for (std::size_t part = 0; part < sums.size(); ++part) {
            sums[part] += __builtin_convertvector(load<Bytes>(row + part * kShorts), SumLanes);
            limit(sums[part]);
          }
        }
      };
      add_rows({inputs.begin() + men, inputs.end()}, [](SumLanes& sum) {
        const SumLanes least = SumLanes{} + std::int16_t{INT8_MIN};
        const SumLanes most = SumLanes{} + std::int16_t{INT8_MAX};
        sum = sum < least ? least : sum;
        sum = sum > most ? most : sum;
      });
      add_rows({inputs.begin(), inputs.begin() + men}, [](SumLanes& /*sum*/) {});
      store(&totals[first], sums);
    });
    for (int column = 0; column < width_; ++column) {
      activations_[column] =
          static_cast<float>(std::min(std::max(int{totals[column]}, 0), kOne)) / kOne;
      activation_gradients_[column] = 0;
    }
  }

  void defer_inputs(const InputList& inputs) {
    float* errors = &errors_[static_cast<std::size_t>(deferred_) * width_];
    for (int at = 0; at < width_; at += kLanes) {
      const FloatLanes zero{};
      const auto value = load<FloatLanes>(&activations_[at]);
      store(errors + at,
            value * (1 - value) > zero ? load<FloatLanes>(&activation_gradients_[at]) : zero);
    }
    for (const std::uint16_t input : inputs) uses_.push_back({input, deferred_});
    if (++deferred_ == kMostDeferred) backpropagate_inputs();
  }

  void add_errors(int input, std::span<const std::uint16_t> samples) {
    in_parts<FloatLanes>(width_, [&](auto sums, int first) {
      const auto add = [&sums](const float* from) __attribute__((always_inline)) {
#pragma GCC unroll 8
        for (std::size_t part = 0; part < sums.size(); ++part)
          sums[part] += load<FloatLanes>(from + part * kLanes);
      };
      float* row = gradient_ + shape_.input_row(input) + first;
      for (const std::size_t sample : samples) add(&errors_[sample * width_ + first]);
      add(row);
#pragma GCC unroll 8
      for (std::size_t part = 0; part < sums.size(); ++part) store(row + part * kLanes, sums[part]);
    });
  }

  Head units_of(int head) const {
    Head units;
    for (int unit = 0; unit < kHeadSize; ++unit) {
      const float sum = dot(activations_.data(), weights_ + shape_.unit_row(head, unit), width_);
      units[unit] = std::max(sum + weights_[shape_.unit_biases(head) + unit], 0.0F);
    }
    return units;
  }

  void backpropagate_unit(int head, int unit, float gradient) {
    const std::size_t row = shape_.unit_row(head, unit);
    gradient_[shape_.unit_biases(head) + unit] += gradient;
    add_scaled(gradient_ + row, activations_.data(), gradient, width_);
    add_scaled(activation_gradients_.data(), weights_ + row, gradient, width_);
  }

  template <class Slope>
  void learn_head(int head, Slope slope_at) {
    const Head units = units_of(head);
    const std::size_t outputs = shape_.output_row(head);
    const float error = slope_at(weights_[shape_.output_bias(head)] +
                                 dot(units.data(), weights_ + outputs, kHeadSize));
    if (gradient_ == nullptr) return;
    gradient_[shape_.output_bias(head)] += error;
    add_scaled(gradient_ + outputs, units.data(), error, kHeadSize);
    for (int unit = 0; unit < kHeadSize; ++unit) {
      if (units[unit] > 0) backpropagate_unit(head, unit, error * weights_[outputs + unit]);
    }
  }

  alignas(kCacheLine) Layer activations_{};
  alignas(kCacheLine) Layer activation_gradients_{};  // the loss's gradient by the activations
  NetworkShape shape_;
  int width_;
  const float* weights_;
  const std::int8_t* rounded_inputs_;
  float* gradient_;
  Loss loss_;
  // Of the deferred samples: the loss's gradient by their sums, and the inputs that were on.
  AlignedVector<float> errors_ = AlignedVector<float>(std::size_t{kMostDeferred} * width_);
  std::vector<Use> uses_;
  std::uint16_t deferred_ = 0;
  // Those samples sorted by input, and where each input's end.
  std::vector<std::uint16_t> users_;
  std::vector<std::uint32_t> ends_ = std::vector<std::uint32_t>(inputs::kCount);
};

}  // namespace
}  // namespace MISERE_PATH

template <CpuPath Path, class Labelled>
Loss add_gradients(const Model& model, std::span<const Labelled> samples, std::uint64_t seed,
                   std::span<float> gradient) {
  MISERE_PATH::Pass pass(model, gradient);
  Random random(seed);
  for (const Labelled& sample : samples) pass.run(sample, random.below(Symmetry::kCount));
  pass.backpropagate_inputs();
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
  const auto heads = static_cast<std::int32_t>(model.shape.heads());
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
    const float largest =
        static_cast<std::int32_t>(at) < heads ? Model::kLargestInputWeight : Model::kLargestWeight;
    weights[at] = std::min(std::max(weight, -largest), largest);
  }
  std::int8_t* __restrict rounded = model.rounded_inputs.data();
  for (std::int32_t at = 0; at < heads; ++at) rounded[at] = Model::rounded(weights[at]);
}

template Loss add_gradients<kThisPath>(const Model&, std::span<const Sample>, std::uint64_t,
                                       std::span<float>);
template Loss add_gradients<kThisPath>(const Model&, std::span<const CostSample>, std::uint64_t,
                                       std::span<float>);
template void adam_step<kThisPath>(Model&, std::span<AlignedVector<float>>, std::uint64_t,
                                   OptimiserStep);

}  // namespace misere::train
