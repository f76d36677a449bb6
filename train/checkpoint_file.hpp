#pragma once

#include "commands/common/output.hpp"
#include "train/model.hpp"

namespace misere::train {

// The checkpoint that lies beside a network's file until its training ends.
class CheckpointFile {
 public:
  explicit CheckpointFile(Output& network);

  // The saved state of that run, or else its start.
  Result<Checkpoint> resume(std::uint64_t run, const Network& start) const;
  // A failure is only a warning.
  void save(const Checkpoint& state) const;
  // Writes the network, and removes the checkpoint.
  Status finish(const Model& model) const;

 private:
  Output& network_;
  std::string path_;
  bool has_a_place_;  // a device has none beside it
};

}  // namespace misere::train
