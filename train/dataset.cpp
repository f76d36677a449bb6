#include "train/dataset.hpp"

#include <fmt/format.h>

#include "commands/common/console.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "train/sample_file.hpp"

namespace misere::train {
namespace {

// Whether each sample is the last of its position.
std::vector<bool> find_latest(const std::vector<Sample>& samples) {
  std::vector<std::pair<Key, std::size_t>> keys(samples.size());
  for (std::size_t index = 0; index < samples.size(); ++index) {
    keys[index] = {samples[index].key(), index};
  }
  std::sort(keys.begin(), keys.end());
  std::vector<bool> is_latest(samples.size());
  for (std::size_t at = 0; at < keys.size(); ++at) {
    is_latest[keys[at].second] = at + 1 == keys.size() || keys[at + 1].first != keys[at].first;
  }
  return is_latest;
}

}  // namespace

Result<Dataset> Dataset::load(const std::vector<std::string>& paths) {
  constexpr std::size_t kFewestSamples = 100;
  constexpr std::size_t kRunsToOneValidating = 32;
  if (paths.empty()) return Error{"name at least one file of samples; try --help"};
  Dataset data;
  std::vector<Sample>& all = data.training;
  for (const std::string& path : paths) {
    const Result<FileExtent> extent = read_batches(path, [&all](const Batch& batch) {
      all.insert(all.end(), batch.samples.begin(), batch.samples.end());
    });
    if (!extent) return extent.error();
    if (extent->is_cut) {
      print_error(fmt::format("{} is cut short; using its whole batches", quote_path(path)));
    }
  }
  const std::vector<bool> is_latest = find_latest(all);
  const auto positions =
      static_cast<std::size_t>(std::count(is_latest.begin(), is_latest.end(), true));
  if (positions < kFewestSamples) {
    return Error{fmt::format("training needs at least {} positions, and the files hold {}",
                             kFewestSamples, positions)};
  }
  const std::size_t run = std::min<std::size_t>(positions / kRunsToOneValidating, 512);
  std::size_t seen = 0;
  std::size_t kept = 0;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!is_latest[index]) continue;
    data.fingerprint = mix(data.fingerprint ^ all[index].key()) + all[index].score();
    if (seen++ / run % kRunsToOneValidating == 0) {
      data.validation.push_back(all[index]);
    } else {
      all[kept++] = all[index];
    }
  }
  all.resize(kept);
  return data;
}

}  // namespace misere::train
