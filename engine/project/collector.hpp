#pragma once

#include "engine/project/project_store.hpp"
#include "engine/solver/dfpn/solve_options.hpp"

namespace misere {

// Brings work from elsewhere into a project. It counts as proven only what it has verified, and
// takes the rest of a search as hints.
class Collector {
 public:
  struct Taken {
    bool is_new = true;
    std::size_t parts = 0;
    std::uint64_t nodes = 0;
  };

  // Of the options it takes the memory, the threads, the networks and tables, and `stop`.
  static Result<std::unique_ptr<Collector>> open(Project project, const SolveOptions& options,
                                                 solver::PartSizes sizes = {});

  // A job's result, or the folder of a project whose game goes on from this one's. After a failure
  // the project has at most gained true parts.
  Result<Taken> take(const std::string& path);
  // Saves the search. That may prove the root, whose part is then written.
  Status finish();

 private:
  struct Line {
    GameRecord game;
    std::array<float, 2> added_work;  // on each side's win
  };

  Collector(Project project, const SolveOptions& options, solver::PartSizes sizes)
      : store_(std::move(project), sizes), options_(options) {}

  Status check_game(const GameRecord& game, const std::string& name);
  Result<Taken> take_result(const std::string& path);
  Result<Taken> take_project(const std::string& folder);
  Status add_part(const Claim& claim, std::string_view bytes);
  Status add_parts(const std::vector<std::string>& files, const std::string& name);
  Result<Taken> add_search(const solver::Checkpoint& found, std::uint64_t checksum,
                           std::array<float, 2> added_work, std::size_t parts);
  void back_up(const Line& line);

  ProjectStore store_;
  SolveOptions options_;
  std::unique_ptr<solver::DfpnPool> pool_;
  bool was_finished_ = false;
  std::vector<Line> lines_;
  std::set<std::uint64_t> checksums_;
};

}  // namespace misere
