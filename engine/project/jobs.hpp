#pragma once

#include "engine/solver/distributed/finished_branches.hpp"
#include "engine/solver/distributed/saved_search.hpp"

// A job is the checkpoint of an open position. docs/formats.md has the layout of its result.
namespace misere {

inline constexpr Format kResultFormat{"MISERE-J", "a job's result", 1};

enum class ResultRecord : std::uint8_t { kGame, kPart, kSearch };

// Gives up to `count` jobs, the most useful first, and none for a search that is decided. The first
// is the root's. Each of the others takes over a defence from the job above it.
Status make_jobs(const solver::SavedSearch& search, std::size_t count,
                 const std::function<Status(const solver::Checkpoint& job)>& give);

// Resumes a search from a job, and writes its result piece by piece.
class JobStore final : public solver::SearchStore {
 public:
  using Write = std::function<void(std::string_view bytes)>;

  JobStore(solver::Checkpoint job, Write write, solver::PartSizes sizes = {})
      : job_(std::move(job)), write_(std::move(write)), sizes_(sizes) {}

  Result<std::uint64_t> load(const GameRecord& game, solver::DfpnPool& pool) override;
  Status save(const solver::PausedSearch& search) override;

 private:
  void write(ResultRecord kind, std::string_view content) const;

  solver::Checkpoint job_;
  Write write_;
  solver::PartSizes sizes_;
  Claims claims_;
  std::array<float, 2> work_before_{};  // on each side's win
};

}  // namespace misere
