#include "train/training.hpp"

#include <fmt/format.h>

#include <atomic>
#include <filesystem>

#include "commands/common/console.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/cpu.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/platform/thread.hpp"
#include "train/dataset.hpp"

namespace misere::train {
namespace {

constexpr std::size_t kLargestBatch = 8192;
constexpr std::size_t kFewestBatches = 64;  // in an epoch
constexpr double kWarmUpShare = 0.02;

// A trained network would lose at the full rate more than a few epochs win back.
OptimiserStep peak_step(const Network& start) {
  const bool is_new = start.identity() == Model::untrained(start.shape()).quantised().identity();
  return is_new ? OptimiserStep{0.006F, 0.05F} : OptimiserStep{0.001F, 0.1F};
}

class Trainer {
 public:
  Trainer(const TrainingPlan& plan, const Dataset& data, Checkpoint state)
      : plan_(plan),
        data_(data),
        state_(std::move(state)),
        batch_size_(std::min(kLargestBatch, data.training_size() / kFewestBatches)),
        batches_((data.training_size() + batch_size_ - 1) / batch_size_),
        gradients_(static_cast<std::size_t>(plan.threads),
                   AlignedVector<float>(state_.model.shape.size())) {}

  const Checkpoint& state() const { return state_; }

  Loss validate() const {
    return with_cpu_path([this](auto path) {
      return add_gradients<path>(state_.model, data_.validation(), plan_.seed, {});
    });
  }

  // An epoch depends only on the state before it, so a resumed run ends with the same weights.
  Result<Loss> run_epoch() {
    Random random(mix(plan_.seed) + state_.epochs_done);
    Loss loss;
    std::uint64_t step = state_.epochs_done * batches_;
    const auto steps = static_cast<double>(plan_.epochs * batches_);
    const Status read = data_.shuffle(random, batch_size_, [&](std::span<const Sample> batch) {
      loss.add(learn(batch, random.next()));
      ++step;
      const double done = static_cast<double>(step) / steps;
      OptimiserStep optimiser = peak_step_;
      optimiser.rate *= static_cast<float>(std::min(done / kWarmUpShare, 1.0) * (1 - done));
      with_cpu_path([&](auto path) { adam_step<path>(state_.model, gradients_, step, optimiser); });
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
  Loss learn(std::span<const Sample> batch, std::uint64_t seed) {
    const std::size_t parts = gradients_.size();
    std::vector<Loss> losses(parts);
    std::atomic<std::size_t> next_part = 0;
    run_in_parallel(plan_.threads, [&](int /*thread*/) {
      for (std::size_t part = next_part++; part < parts; part = next_part++) {
        const std::size_t first = batch.size() * part / parts;
        const auto samples = batch.subspan(first, batch.size() * (part + 1) / parts - first);
        losses[part] = with_cpu_path([&](auto path) {
          return add_gradients<path>(state_.model, samples, seed + part, gradients_[part]);
        });
      }
    });
    Loss total;
    for (const Loss& part : losses) total.add(part);
    return total;
  }

  const TrainingPlan& plan_;
  const Dataset& data_;
  OptimiserStep peak_step_ = peak_step(*plan_.start);
  Checkpoint state_;
  double share_before_ = static_cast<double>(state_.epochs_done) / plan_.epochs;
  std::size_t batch_size_;
  std::size_t batches_;
  std::vector<AlignedVector<float>> gradients_;  // one for each part of a batch
  ProgressLine progress_;
};

Result<Checkpoint> starting_point(const TrainingPlan& plan, const Dataset& data,
                                  const std::string& checkpoint_path) {
  const std::uint64_t run =
      mix(mix(data.fingerprint() + plan.epochs) + plan.seed) + plan.start->identity();
  if (std::error_code ignored; !std::filesystem::exists(path_of(checkpoint_path), ignored)) {
    return Checkpoint{run, 0, Model::of(*plan.start)};
  }
  Result<Checkpoint> saved = Checkpoint::load(checkpoint_path);
  if (saved && !saved->can_be_checked) {
    print_warnings({Error{
        fmt::format("{} is of version 1, so it is taken to be from these samples and settings",
                    quote_path(checkpoint_path))}});
    saved->run = run;
  }
  if (saved && saved->run != run) {
    return Error{
        fmt::format("{} is from a run with other samples or settings; remove it to start afresh",
                    quote_path(checkpoint_path))};
  }
  return saved;
}

}  // namespace

Status run_training(const TrainingPlan& plan, Output& file,
                    const std::function<void(const EpochReport&)>& report) {
  const std::string checkpoint_path = file.path() + ".checkpoint";
  const Result<Dataset> data = Dataset::open(plan.sample_paths);
  if (!data) return data.error();
  Result<Checkpoint> start = starting_point(plan, *data, checkpoint_path);
  if (!start) return start.error();
  Trainer trainer(plan, *data, *std::move(start));
  const Checkpoint& state = trainer.state();
  Loss training;
  // A device has no place beside it.
  std::error_code ignored;
  const bool has_checkpoint =
      is_regular_file(file.path()) || !std::filesystem::exists(path_of(file.path()), ignored);
  while (true) {
    if (const Status saved = has_checkpoint ? state.save(checkpoint_path) : Status(); !saved)
      print_warnings({saved.error()});
    report({state.epochs_done, training, trainer.validate()});
    if (state.epochs_done >= plan.epochs) break;
    if (Status learnt = assign(training, trainer.run_epoch()); !learnt) return learnt;
    if (is_interrupted())
      return Error{"stopped; the same command goes on from the last whole epoch"};
  }
  file.write(state.model.quantised().encode());
  Status written = file.finish();
  if (written) std::filesystem::remove(path_of(checkpoint_path), ignored);
  return written;
}

}  // namespace misere::train
