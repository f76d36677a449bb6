#include "train/training.hpp"

#include <fmt/format.h>

#include <cmath>

#include "commands/common/console.hpp"
#include "engine/core/random.hpp"
#include "train/checkpoint_file.hpp"
#include "train/dataset.hpp"
#include "train/optimiser.hpp"

namespace misere::train {
namespace {

constexpr std::size_t kLargestBatch = 8192;
constexpr std::size_t kFewestBatches = 64;  // in an epoch

// A trained network would lose at the full rate more than a few epochs win back, and the more so
// the fewer the samples.
OptimiserStep peak_step(const Network& start, std::size_t samples) {
  constexpr float kManySamples = 24e6F;
  if (start.identity() == Model::untrained(start.shape()).quantised().identity())
    return {0.006F, 0.05F};
  return {0.001F * std::cbrt(std::min(static_cast<float>(samples) / kManySamples, 1.0F)), 0.1F};
}

class Trainer {
 public:
  Trainer(const TrainingPlan& plan, const Dataset& data, Checkpoint state)
      : plan_(plan),
        data_(data),
        state_(std::move(state)),
        batch_size_(std::min(kLargestBatch, data.training_size() / kFewestBatches)),
        batches_((data.training_size() + batch_size_ - 1) / batch_size_) {}

  const Checkpoint& state() const { return state_; }

  Loss validate() const {
    return with_cpu_path([this](auto path) {
      return add_gradients<path, Sample>(state_.model, data_.validation(), plan_.seed, {});
    });
  }

  // An epoch depends only on the state before it, so a resumed run ends with the same weights.
  Result<Loss> run_epoch() {
    Random random(mix(plan_.seed) + state_.epochs_done);
    Loss loss;
    std::uint64_t step = state_.epochs_done * batches_;
    const auto steps = static_cast<double>(plan_.epochs * batches_);
    const Status read = data_.shuffle(random, batch_size_, [&](std::span<const Sample> batch) {
      const double done = static_cast<double>(++step) / steps;
      const OptimiserStep size{peak_step_.rate * rate_share(done), peak_step_.weight_decay};
      loss.add(optimiser_.learn(batch, random.next(), step, size));
      progress_.show_share(fmt::format("epoch {}", state_.epochs_done + 1),
                           (done - share_before_) / (1 - share_before_));
      return !is_interrupted();
    });
    progress_.clear();
    if (!read) return read.error();
    ++state_.epochs_done;
    return loss;
  }

 private:
  const TrainingPlan& plan_;
  const Dataset& data_;
  OptimiserStep peak_step_ = peak_step(*plan_.start, data_.training_size());
  Checkpoint state_;
  double share_before_ = static_cast<double>(state_.epochs_done) / plan_.epochs;
  std::size_t batch_size_;
  std::size_t batches_;
  Optimiser optimiser_{state_.model, plan_.threads};
  ProgressLine progress_;
};

}  // namespace

Status run_training(const TrainingPlan& plan, Output& file,
                    const std::function<void(const EpochReport&)>& report) {
  const Result<Dataset> data = Dataset::open(plan.sample_paths);
  if (!data) return data.error();
  const CheckpointFile checkpoint(file);
  Result<Checkpoint> start = checkpoint.resume(
      mix(mix(data->fingerprint() + plan.epochs) + plan.seed) + plan.start->identity(),
      *plan.start);
  if (!start) return start.error();
  Trainer trainer(plan, *data, *std::move(start));
  const Checkpoint& state = trainer.state();
  Loss training;
  while (true) {
    checkpoint.save(state);
    report({state.epochs_done, training, trainer.validate()});
    if (state.epochs_done >= plan.epochs) break;
    if (Status learnt = assign(training, trainer.run_epoch()); !learnt) return learnt;
    if (is_interrupted())
      return Error{"stopped; the same command goes on from the last whole epoch"};
  }
  return checkpoint.finish(state.model);
}

}  // namespace misere::train
