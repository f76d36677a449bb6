#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/result.hpp"

// Processes that mpirun or srun has started, and that share their work through files.
namespace misere {

struct Rank {
  int index = 0;
  int size = 1;
};

// Nothing unless one of them has started this process.
Result<std::optional<Rank>> cluster_rank();

// Rank 3 writes games.3.samples for games.samples.
std::string file_of_rank(const std::string& out, int rank);
// Those of the same `out`, with any rank or none, that hold something.
std::vector<std::string> files_of_other_ranks(const std::string& out, const std::string& own);

}  // namespace misere
