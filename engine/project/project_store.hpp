#pragma once

#include "engine/project/project.hpp"
#include "engine/solver/distributed/finished_branches.hpp"

namespace misere {

// The user's wishes, and then the published moves wherever the user has none, if the book is on.
std::vector<solver::Steer> with_published_moves(std::vector<solver::Steer> steering, Rules rules,
                                                const NetsAndTables& nets_and_tables);

// Keeps a search in a project. A save takes in what other processes have stored, writes the top,
// and then the finished branches. Once the root is proven, it makes the missing parts again.
class ProjectStore final : public solver::SearchStore {
 public:
  explicit ProjectStore(Project project, solver::PartSizes sizes = {})
      : project_(std::move(project)), sizes_(sizes) {}

  Project& project() { return project_; }
  Claims& claims() { return claims_; }
  // load() then takes in a checkpoint of the same position too. Its results are trusted.
  void start_from(std::string path) { first_checkpoint_ = std::move(path); }
  // The next save counts this work, which has been merged into the table.
  void note_import(std::uint64_t checksum, solver::Effort effort) {
    imports_.emplace_back(checksum, effort);
  }

  Result<std::uint64_t> load(const GameRecord& game, solver::DfpnPool& pool) override;
  Status save(const solver::PausedSearch& search) override;
  Result<solver::WinningMoves> winning_moves() const override;

 private:
  Result<solver::Effort> import_first_checkpoint(solver::DfpnPool& pool);
  void take_wishes_and_claims(const solver::Checkpoint& stored, solver::DfpnPool& pool);
  Status save_top(const solver::PausedSearch& search);
  Status write_missing_parts(solver::FinishedBranches& branches);

  Project project_;
  solver::PartSizes sizes_;
  std::string first_checkpoint_;
  Claims claims_;
  std::vector<std::pair<std::uint64_t, solver::Effort>> imports_;
  solver::Effort counted_;        // of this run, which the project has been told
  std::uint64_t expansions_ = 0;  // of all runs
  std::shared_ptr<const Tablebase> tables_;
};

}  // namespace misere
