#include "train/checkpoint_file.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "commands/common/console.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"

namespace misere::train {

CheckpointFile::CheckpointFile(Output& network)
    : network_(network),
      path_(network.path() + ".checkpoint"),
      has_a_place_(is_regular_file(network.path()) || !path_exists(network.path())) {}

Result<Checkpoint> CheckpointFile::resume(std::uint64_t run, const Network& start) const {
  if (!path_exists(path_)) return Checkpoint{run, 0, Model::of(start)};
  Result<Checkpoint> saved = Checkpoint::load(path_, start.shape().kind());
  if (saved && !saved->can_be_checked) {
    print_warnings({Error{
        fmt::format("{} is of version 1, so it is taken to be from these samples and settings",
                    quote_path(path_))}});
    saved->run = run;
  }
  if (saved && saved->run != run) {
    return Error{
        fmt::format("{} is from a run with other samples or settings; remove it to start afresh",
                    quote_path(path_))};
  }
  return saved;
}

void CheckpointFile::save(const Checkpoint& state) const {
  if (const Status saved = has_a_place_ ? state.save(path_) : Status(); !saved)
    print_warnings({saved.error()});
}

Status CheckpointFile::finish(const Model& model) const {
  network_.write(model.quantised().encode());
  Status written = network_.finish();
  std::error_code ignored;
  if (written) std::filesystem::remove(path_of(path_), ignored);
  return written;
}

}  // namespace misere::train
