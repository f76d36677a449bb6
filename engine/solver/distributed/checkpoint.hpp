#pragma once

#include <string>

#include "engine/games/game_record.hpp"
#include "engine/solver/dfpn/dfpn_pool.hpp"
#include "engine/storage/record.hpp"

namespace misere::solver {

inline constexpr Format kCheckpointFormat{"MISERE-K", "a solver's checkpoint", 1};

// Leaves the old file as it was, or replaces it whole. `nodes` is the work of all runs so far.
Status save_checkpoint(const std::string& path, const GameRecord& game, DfpnPool& pool,
                       std::uint64_t nodes);
// Fills the pool's table, and returns the nodes. A file that doesn't exist is an empty checkpoint.
Result<std::uint64_t> load_checkpoint(const std::string& path, const GameRecord& game,
                                      DfpnPool& pool);
Result<std::uint64_t> restore_checkpoint(const Record& record, const std::string& name,
                                         const GameRecord& game, DfpnPool& pool);

}  // namespace misere::solver
