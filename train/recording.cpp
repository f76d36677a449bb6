#include <fmt/format.h>

#include <mutex>

#include "commands/common/console.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/path.hpp"
#include "engine/platform/thread.hpp"
#include "engine/storage/record.hpp"
#include "engine/tablebase/tablebase.hpp"
#include "train/sample_file.hpp"
#include "train/self_play.hpp"

namespace misere::train {
namespace {

// A kill loses the batches in progress, so a batch is at most about a second of work.
int games_in_a_batch(std::uint64_t nodes) {
  return static_cast<int>(std::clamp<std::uint64_t>(16'000 / nodes, 1, 8));
}

// Giveaway's castling changes too little to deserve games of its own.
Rules rules_of_batch(std::uint64_t number) {
  return {number % 8 == 7 ? Variant::kSuicide : Variant::kAntichess};
}

class Recording {
 public:
  Recording(const PlayPlan& plan, Output& file) : plan_(plan), file_(file) {}

  Result<std::uint64_t> run() {
    if (const Status resumed = resume(); !resumed) return resumed.error();
    run_in_parallel(plan_.threads, [this](int /*thread*/) { work(); });
    if (status_) status_ = file_.finish();
    if (!status_) return status_.error();
    return samples_;
  }

 private:
  Status resume() {
    if (!file_.has_file()) return {};
    const Result<FileExtent> extent = read_batches(file_.path(), [this](const Batch& batch) {
      samples_ += batch.samples.size();
      next_batch_ = std::max(next_batch_, batch.number + 1);
    });
    if (!extent) return extent.error();
    samples_before_ = samples_;
    return {};
  }

  void work() {
    const auto player = QuickSearch::create(plan_.nets_and_tables, plan_.nodes);
    std::unique_lock lock(mutex_);
    if (!player) status_ = player.error();
    while (status_ && file_.status() && samples_ < plan_.samples && !is_interrupted()) {
      const std::uint64_t number = next_batch_++;
      lock.unlock();
      const Batch batch{number,
                        play_games(**player, games_in_a_batch(plan_.nodes), rules_of_batch(number),
                                   plan_.has_whole_games, mix(seed_ + number))};
      const std::string bytes = stored_batch(batch);
      lock.lock();
      file_.write(bytes);
      if (plan_.nets_and_tables.tablebase)
        print_warnings(plan_.nets_and_tables.tablebase->take_problems());
      samples_ += batch.samples.size();
      progress_.show_share(fmt::format("{} samples", samples_),
                           std::min(static_cast<double>(samples_ - samples_before_) /
                                        static_cast<double>(plan_.samples - samples_before_),
                                    1.0));
    }
  }

  const PlayPlan& plan_;
  Output& file_;
  // Files with other names get other games, and so do the ranks of a cluster.
  std::uint64_t seed_ = mix(plan_.seed) ^ checksum(name_of(path_of(file_.path()).filename()));
  std::mutex mutex_;
  std::uint64_t samples_ = 0;
  std::uint64_t samples_before_ = 0;
  std::uint64_t next_batch_ = 0;
  Status status_;
  ProgressLine progress_;
};

}  // namespace

Result<std::uint64_t> play(const PlayPlan& plan, Output& file) {
  return Recording(plan, file).run();
}

}  // namespace misere::train
