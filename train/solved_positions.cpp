#include "train/solved_positions.hpp"

#include "engine/project/project.hpp"
#include "train/sample_file.hpp"

namespace misere::train {
namespace {

Result<solver::Checkpoint> search_in(const std::string& path) {
  if (!PartFolder::is_a_project(path)) return solver::Checkpoint::read(path);
  const Result<Project> project = Project::open(path);
  return project ? project->read() : project.error();
}

std::optional<Sample> sample_of(const solver::SavedNode& node) {
  // The tables label those, and know how long the win takes.
  constexpr int kMenOfATable = 4;
  const LosingPosition& position = node.goal.position;
  const int men = popcount(position.board().occupied());
  if (!node.value.is_proven() || men <= kMenOfATable || men > Sample::kMostMen) return std::nullopt;
  const MoveList moves = legal_moves(position);
  if (moves.empty() || position.is_capture(moves[0])) return std::nullopt;
  const bool is_won = node.goal.is_attackers_turn();
  Sample sample(position, is_won ? kProvenWin : -kProvenWin, node.value.move);
  sample.set_sequel(is_won ? 1 : 0, is_won ? GameResult::kWon : GameResult::kLost);
  return sample;
}

}  // namespace

Result<std::uint64_t> write_solved_positions(const std::vector<std::string>& paths, Output& file) {
  constexpr std::size_t kSamplesOfABatch = 1024;
  if (paths.empty()) return Error{"name at least one project or checkpoint; try --help"};
  Batch batch;
  const auto add = [&](const solver::SavedNode& node) {
    if (const std::optional<Sample> sample = sample_of(node)) batch.samples.push_back(*sample);
    if (batch.samples.size() < kSamplesOfABatch) return;
    file.write(stored_batch(batch));
    batch = {batch.number + 1, {}};
  };
  for (const std::string& path : paths) {
    const Result<solver::Checkpoint> search = search_in(path);
    if (!search) return search.error();
    if (const Status read = search->visit_top(add); !read) return read.error();
  }
  file.write(stored_batch(batch));
  if (const Status written = file.finish(); !written) return written.error();
  return batch.number * kSamplesOfABatch + batch.samples.size();
}

}  // namespace misere::train
