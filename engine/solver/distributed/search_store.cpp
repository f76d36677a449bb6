#include "engine/solver/distributed/search_store.hpp"

#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/proof/stored_game.hpp"

namespace misere::solver {

Result<std::uint64_t> CheckpointFile::load(const GameRecord& game, DfpnPool& pool) {
  Status status =
      assign(loaded_, is_regular_file(path_) ? Checkpoint::read(path_) : Checkpoint(game));
  if (status) status = check_same_position(quote_path(path_), loaded_->game, game);
  if (status) status = loaded_->restore(pool);
  if (!status) return status.error();
  return loaded_->effort.nodes;
}

Status CheckpointFile::save(const PausedSearch& search) {
  Checkpoint saved = *loaded_;
  saved.effort = saved.effort + search.effort();
  saved.take_top(search.pool.table());
  return replace_file(path_, saved.encode());
}

}  // namespace misere::solver
