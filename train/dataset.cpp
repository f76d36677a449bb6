#include "train/dataset.hpp"

#include <fmt/format.h>

#include "commands/common/console.hpp"
#include "engine/core/text.hpp"
#include "engine/storage/record.hpp"
#include "train/sample_file.hpp"

namespace misere::train {
namespace {

// Unlike std::shuffle, it gives the same order on every platform.
template <class Item>
void shuffle_items(std::vector<Item>& items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left)
    std::swap(items[left - 1], items[random.next() % left]);
}

}  // namespace

template <class Visit>
Status Dataset::read(const Part& part, Visit visit) const {
  const Result<Batch> batch = read_batch_at(paths_[part.file], part.offset);
  if (!batch) return batch.error();
  if (batch->samples.size() != part.size)
    return damaged(paths_[part.file], "it has been replaced meanwhile");
  for (std::size_t index = part.first; index < part.first + part.size; ++index) {
    if (is_training_[index]) visit(index, batch->samples[index - part.first]);
  }
  return {};
}

Result<Dataset> Dataset::open(std::vector<std::string> paths, DatasetLimits limits) {
  if (paths.empty()) return Error{"name at least one file of samples; try --help"};
  Dataset data(std::move(paths), limits);
  Status status = data.find_parts();
  if (status) status = data.drop_repeats();
  if (status) status = data.set_validation_aside();
  if (!status) return status.error();
  return data;
}

Status Dataset::find_parts() {
  for (std::size_t file = 0; file < paths_.size(); ++file) {
    const Result<FileExtent> extent = read_batches(paths_[file], [&](const Batch& batch) {
      parts_.push_back({file, batch.offset, training_size_, batch.samples.size()});
      training_size_ += batch.samples.size();
    });
    if (!extent) return extent.error();
    if (extent->is_cut)
      print_error(
          fmt::format("{} is cut short; using its whole batches", quote_path(paths_[file])));
  }
  is_training_.assign(training_size_, true);
  return {};
}

// Each pass sorts as large a share of the keys as there is memory for.
Status Dataset::drop_repeats() {
  const std::size_t passes = training_size_ / limits_.keys + 1;
  std::vector<std::pair<Key, std::size_t>> keys;
  keys.reserve(training_size_ / passes * 9 / 8);
  for (std::size_t pass = 0; pass < passes; ++pass) {
    keys.clear();
    const auto note = [&](std::size_t index, const Sample& sample) {
      if (const Key key = sample.key(); key % passes == pass) keys.emplace_back(key, index);
    };
    for (const Part& part : parts_) {
      if (Status noted = read(part, note); !noted) return noted;
    }
    std::sort(keys.begin(), keys.end());
    for (std::size_t at = 0; at + 1 < keys.size(); ++at) {
      if (keys[at].first != keys[at + 1].first) continue;
      is_training_[keys[at].second] = false;
      --training_size_;
    }
  }
  return {};
}

Status Dataset::set_validation_aside() {
  constexpr std::size_t kFewestSamples = 100;
  if (training_size_ < kFewestSamples)
    return Error{fmt::format("training needs at least {} positions, and the files hold {}",
                             kFewestSamples, training_size_)};
  const std::size_t runs_to_one =
      std::max<std::size_t>(32, training_size_ / limits_.validation_samples);
  const std::size_t run = std::min<std::size_t>(training_size_ / runs_to_one, 512);
  std::size_t seen = 0;
  const auto sort_out = [&](std::size_t index, const Sample& sample) {
    fingerprint_ = mix(fingerprint_ ^ sample.key()) + sample.score();
    if (seen++ / run % runs_to_one != 0) return;
    validation_.push_back(sample);
    is_training_[index] = false;
  };
  for (const Part& part : parts_) {
    if (Status sorted = read(part, sort_out); !sorted) return sorted;
  }
  training_size_ -= validation_.size();
  return {};
}

// The parts come in a random order, and as many as fit into memory are mixed.
Status Dataset::shuffle(Random& random, std::size_t size,
                        const std::function<bool(std::span<const Sample>)>& visit) const {
  std::vector<Part> parts = parts_;
  shuffle_items(parts, random);
  std::vector<Sample> mixed;
  for (const Part& part : parts) {
    const auto add = [&mixed](std::size_t /*index*/, const Sample& sample) {
      mixed.push_back(sample);
    };
    if (Status added = read(part, add); !added) return added;
    const bool is_last = &part == &parts.back();
    if (mixed.size() < limits_.shuffled_samples && !is_last) continue;
    shuffle_items(mixed, random);
    while (mixed.size() >= size || (is_last && !mixed.empty())) {
      const std::size_t count = std::min(size, mixed.size());
      if (!visit(std::span(mixed).last(count))) return {};
      mixed.resize(mixed.size() - count);
    }
  }
  return {};
}

Result<std::vector<Sample>> Dataset::draw(std::uint64_t seed) const {
  std::vector<Sample> drawn;
  Random random(seed);
  const Status read =
      shuffle(random, limits_.shuffled_samples, [&drawn](std::span<const Sample> first) {
        drawn.assign(first.begin(), first.end());
        return false;
      });
  if (!read) return read.error();
  return drawn;
}

}  // namespace misere::train
