#include "train/cost_training.hpp"

#include <deque>
#include <mutex>

#include "commands/common/console.hpp"
#include "engine/tablebase/tablebase.hpp"
#include "train/checkpoint_file.hpp"
#include "train/cost_labeller.hpp"
#include "train/dataset.hpp"
#include "train/optimiser.hpp"

namespace misere::train {
namespace {

// A solve's labels are much alike, so batches are drawn from those of many rounds.
constexpr std::size_t kRoundsKept = 20;
constexpr std::size_t kRoundsBeforeLearning = 4;
constexpr std::size_t kBatchesOfARound = 32;
constexpr std::size_t kLabelsToABatchsSample = 20;
constexpr int kRoundsToACheckpoint = 10;
constexpr OptimiserStep kPeakCostStep{0.002F, 0.02F};

class CostTrainer {
 public:
  CostTrainer(const CostPlan& plan, std::vector<Sample> starts, Checkpoint state)
      : plan_(plan), starts_(std::move(starts)), state_(std::move(state)) {}

  const Checkpoint& state() const { return state_; }

  Result<Loss> run_round() {
    do {
      if (const Status labelled = add_round(); !labelled) return labelled.error();
    } while (rounds_.size() < kRoundsBeforeLearning && !is_interrupted());
    if (is_interrupted()) return Loss();
    const std::span<const CostSample> latest = rounds_.back().labels;
    const Loss unseen = with_cpu_path([&](auto path) {
      return add_gradients<path>(state_.model, latest.first(latest.size() / 8 + 1), 0, {});
    });
    learn();
    ++state_.epochs_done;
    return unseen;
  }

 private:
  struct Round {
    std::vector<Sample> hard_starts;  // from inside long solves
    std::vector<CostSample> labels;
  };

  Status add_round() {
    NetsAndTables nets_and_tables = plan_.nets_and_tables;
    nets_and_tables.costs = std::make_shared<const Network>(state_.model.quantised());
    if (rounds_.size() == kRoundsKept) rounds_.pop_front();
    rounds_.emplace_back();
    run_in_parallel(plan_.threads, [&](int /*thread*/) {
      Result<CostLabeller> labeller = CostLabeller::create(nets_and_tables);
      std::unique_lock lock(mutex_);
      if (!labeller) status_ = labeller.error();
      if (labeller) add_hard_starts(*labeller, lock);
      if (labeller) add_labels(*labeller, lock);
    });
    if (nets_and_tables.tablebase) print_warnings(nets_and_tables.tablebase->take_problems());
    return status_;
  }

  // These two hold the lock but for the solves.
  void add_hard_starts(CostLabeller& labeller, std::unique_lock<std::mutex>& lock) {
    constexpr std::size_t kLabelsToAHardStart = 75;
    constexpr std::size_t kLabelsToAnExpansion = 6;
    constexpr int kMostTries = 500;
    std::vector<Sample>& all = rounds_.back().hard_starts;
    for (int tries = 0;
         tries < kMostTries && all.size() < plan_.labels / kLabelsToAHardStart && may_go_on();
         ++tries) {
      const Sample start = any_of(starts_);
      lock.unlock();
      const auto found = labeller.starts_below(start, plan_.labels / kLabelsToAnExpansion);
      lock.lock();
      if (!found) status_ = found.error();
      if (found) all.insert(all.end(), found->begin(), found->end());
    }
  }

  void add_labels(CostLabeller& labeller, std::unique_lock<std::mutex>& lock) {
    // Far more than any file of real games needs.
    constexpr int kMostFruitlessStarts = 10'000;
    std::vector<CostSample>& all = rounds_.back().labels;
    std::vector<CostSample> own;
    for (int fruitless = 0; all.size() < plan_.labels && may_go_on();) {
      const std::vector<Sample>& hard = any_of(rounds_).hard_starts;
      const Sample start = any_of(hard.empty() || random_.below(2) == 0 ? starts_ : hard);
      Random random(random_.next());
      lock.unlock();
      own.clear();
      labeller.label(start, random, own);
      lock.lock();
      all.insert(all.end(), own.begin(), own.end());
      fruitless = own.empty() ? fruitless + 1 : 0;
      if (fruitless > kMostFruitlessStarts) status_ = Error{"the samples leave nothing to solve"};
    }
  }

  bool may_go_on() const { return status_ && !is_interrupted(); }

  template <class Container>
  const typename Container::value_type& any_of(const Container& all) {
    return all[random_.next() % all.size()];
  }

  void learn() {
    std::vector<CostSample> batch(plan_.labels / kLabelsToABatchsSample + 1);
    const auto steps = static_cast<double>(plan_.rounds * kBatchesOfARound);
    for (std::size_t done = 0; done < kBatchesOfARound; ++done) {
      for (CostSample& sample : batch) sample = any_of(any_of(rounds_).labels);
      const std::uint64_t number = state_.epochs_done * kBatchesOfARound + done + 1;
      OptimiserStep step = kPeakCostStep;
      step.rate *= rate_share(static_cast<double>(number) / steps);
      optimiser_.learn<CostSample>(batch, random_.next(), number, step);
    }
  }

  const CostPlan& plan_;
  std::vector<Sample> starts_;
  Checkpoint state_;  // whose epochs are rounds
  Optimiser optimiser_{state_.model, plan_.threads};
  Random random_{mix(state_.run + state_.epochs_done)};
  std::deque<Round> rounds_;
  std::mutex mutex_;
  Status status_;
};

}  // namespace

Status train_costs(const CostPlan& plan, Output& file,
                   const std::function<void(const RoundReport&)>& report) {
  const Result<Dataset> data = Dataset::open(plan.sample_paths);
  if (!data) return data.error();
  Result<std::vector<Sample>> starts = data->draw(plan.seed);
  if (!starts) return starts.error();
  const Network& first = *plan.nets_and_tables.costs;
  const CheckpointFile checkpoint(file);
  Result<Checkpoint> start = checkpoint.resume(
      mix(mix(mix(plan.labels) + plan.rounds) + plan.seed) + first.identity(), first);
  if (!start) return start.error();
  CostTrainer trainer(plan, *std::move(starts), *std::move(start));
  const Checkpoint& state = trainer.state();
  while (state.epochs_done < plan.rounds) {
    const Result<Loss> unseen = trainer.run_round();
    if (!unseen) return unseen.error();
    if (is_interrupted() || state.epochs_done % kRoundsToACheckpoint == 0) checkpoint.save(state);
    if (is_interrupted()) return Error{"stopped; the same command goes on from the last round"};
    report({state.epochs_done, *unseen});
  }
  return checkpoint.finish(state.model);
}

}  // namespace misere::train
