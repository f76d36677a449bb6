#pragma once

#include "commands/common/output.hpp"

namespace misere::train {

// Writes a sample with an exact label for each position that some searches have proven, and returns
// how many there are. A path is a project's folder, or a checkpoint.
Result<std::uint64_t> write_solved_positions(const std::vector<std::string>& paths, Output& file);

}  // namespace misere::train
