#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/core/result.hpp"
#include "train/sample.hpp"

// A file of samples is a run of records, each with the samples of a batch of games.
namespace misere::train {

struct Batch {
  std::uint64_t number = 0;  // with the seed, it decides the games
  std::vector<Sample> samples;
  std::uint64_t offset = 0;  // in the file that it was read from
};

std::string stored_batch(const Batch& batch);

struct FileExtent {
  bool is_cut = false;  // it ends in a part of a batch, as a kill can leave
};

// Calls `visit` for each whole batch.
Result<FileExtent> read_batches(const std::string& path,
                                const std::function<void(const Batch&)>& visit);

Result<Batch> read_batch_at(const std::string& path, std::uint64_t offset);

}  // namespace misere::train
