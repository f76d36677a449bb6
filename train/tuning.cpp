#include "train/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "commands/common/console.hpp"
#include "engine/platform/path.hpp"
#include "engine/platform/thread.hpp"
#include "engine/storage/bytes.hpp"
#include "train/match.hpp"

namespace misere::train {
namespace {

// A pair's numbers are stored by name, so that a run outlasts a search with other parameters.
std::uint32_t code_of(const Tunable& tunable) {
  const bool is_renamed = tunable.name == "lopsided_reduction";
  return static_cast<std::uint32_t>(checksum(is_renamed ? "lopsided_surcharge" : tunable.name));
}

void put_pair(std::string& bytes, const Shifts& pair) {
  for (std::size_t index = 0; index < tunables().size(); ++index) {
    const Tunable& tunable = tunables()[index];
    put(bytes, code_of(tunable));
    put(bytes, std::int32_t{pair.start.*tunable.member});
    put(bytes, pair.amounts[index]);
  }
}

Shifts get_pair(ByteReader& bytes) {
  const auto all = tunables();
  Shifts pair{.pairs = 1};
  while (!bytes.rest().empty()) {
    const auto code = bytes.get<std::uint32_t>();
    const auto start = bytes.get<std::int32_t>();
    const auto amount = bytes.get<float>();
    const auto found = std::find_if(all.begin(), all.end(),
                                    [code](const Tunable& each) { return code_of(each) == code; });
    if (found == all.end()) continue;
    pair.start.*found->member = start;
    pair.amounts[found - all.begin()] = amount;
  }
  return pair;
}

class Tuning {
 public:
  Tuning(const TuningPlan& plan, Output& file) : plan_(plan), file_(file) {}

  Result<Shifts> run() {
    if (file_.has_file()) status_ = read_new_records(file_.path());
    own_pairs_ = total_.pairs;
    read_other_files();
    if (status_) run_in_parallel(plan_.threads, [this](int /*thread*/) { work(); });
    read_other_files();
    if (status_) status_ = file_.finish();
    if (!status_) return status_.error();
    return total_;
  }

 private:
  // A last record that is cut short is still being written, or was lost to a kill.
  Status read_new_records(const std::string& path) {
    Result<RecordReader> reader = RecordReader::open(kTuningFormat, path);
    if (!reader) return reader.error();
    for (reader->seek(offsets_[path]);; offsets_[path] = reader->offset()) {
      const Result<std::optional<Record>> record = reader->next_whole();
      if (!record) return record.error();
      if (!*record) return {};
      ByteReader content((*record)->content);
      if (content.get<std::uint64_t>() != plan_.nodes)
        return Error{fmt::format("{} is from a run with other nodes", quote_path(path))};
      const Shifts pair = get_pair(content);
      if (!content.fits()) return damaged(path, "its numbers don't fit");
      total_.add(pair);
    }
  }

  void read_other_files() {
    for (const std::string& path : plan_.other_files()) {
      if (status_) status_ = read_new_records(path);
    }
    last_reading_ = Clock::now();
  }

  void work() {
    const auto first = QuickSearch::create(plan_.nets_and_tables, plan_.nodes);
    const auto second = QuickSearch::create(plan_.nets_and_tables, plan_.nodes);
    std::unique_lock lock(mutex_);
    if (!first || !second) status_ = (first ? second : first).error();
    while (status_ && file_.status() && total_.pairs + playing_ < plan_.pairs &&
           !is_interrupted()) {
      Random random(mix(seed_ + own_pairs_++));
      const Trial trial(total_, plan_.pairs, random);
      ++playing_;
      lock.unlock();
      (*first)->use(trial.first());
      (*second)->use(trial.second());
      const auto [as_white, as_black] = play_pair(**first, **second, random);
      lock.lock();
      --playing_;
      record(trial.shifts(as_white + as_black - 2));
    }
  }

  void record(const Shifts& pair) {
    constexpr Milliseconds kReadingInterval{1000};
    total_.add(pair);
    std::string content;
    put(content, plan_.nodes);
    put_pair(content, pair);
    file_.write(seal(kTuningFormat, {}, content));
    if (time_since(last_reading_) >= kReadingInterval) read_other_files();
    if (progress_.is_due())
      progress_.show(fmt::format("{} of {} pairs", total_.pairs, plan_.pairs));
  }

  const TuningPlan& plan_;
  Output& file_;
  std::uint64_t seed_ = mix(plan_.seed) ^ checksum(name_of(path_of(file_.path()).filename()));
  std::mutex mutex_;
  Shifts total_;
  std::uint64_t own_pairs_ = 0;
  std::uint64_t playing_ = 0;
  std::map<std::string, std::uint64_t> offsets_;  // how far each file has been read
  Clock::time_point last_reading_;
  Status status_;
  ProgressLine progress_;
};

}  // namespace

Result<Shifts> tune(const TuningPlan& plan, Output& file) { return Tuning(plan, file).run(); }

}  // namespace misere::train
