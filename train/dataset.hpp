#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/core/result.hpp"
#include "train/sample.hpp"

namespace misere::train {

// How many of each a dataset holds in memory at once. Beside these it needs a bit for each sample.
struct DatasetLimits {
  std::size_t keys = 32'000'000;
  std::size_t shuffled_samples = 4'000'000;
  std::size_t validation_samples = 1'000'000;
};

// The samples of some files, which are read anew for each epoch. It has each position once: where
// one is in several files, the last file's sample counts.
class Dataset {
 public:
  static Result<Dataset> open(std::vector<std::string> paths, DatasetLimits limits = {});

  std::size_t training_size() const { return training_size_; }
  // About one sample in 32, in runs, so that a game is mostly on one side.
  const std::vector<Sample>& validation() const { return validation_; }
  std::uint64_t fingerprint() const { return fingerprint_; }

  // Gives the training samples in a random order, `size` at a time but for the last few, until
  // `visit` returns false.
  Status shuffle(Random& random, std::size_t size,
                 const std::function<bool(std::span<const Sample>)>& visit) const;
  // A few million of them at random, or all.
  Result<std::vector<Sample>> draw(std::uint64_t seed) const;

 private:
  // A batch of a file.
  struct Part {
    std::size_t file;
    std::uint64_t offset;
    std::size_t first;  // among all samples
    std::size_t size;
  };

  Dataset(std::vector<std::string> paths, DatasetLimits limits)
      : paths_(std::move(paths)), limits_(limits) {}

  Status find_parts();
  Status drop_repeats();
  Status set_validation_aside();
  // Calls `visit(index, sample)` for the part's samples that are still for training.
  template <class Visit>
  Status read(const Part& part, Visit visit) const;

  std::vector<std::string> paths_;
  DatasetLimits limits_;
  std::vector<Part> parts_;
  std::vector<bool> is_training_;
  std::size_t training_size_ = 0;
  std::vector<Sample> validation_;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace misere::train
