#include "commands/solve/solve.hpp"
#include "engine/project/project_store.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

// So that a checkpoint which can't start the project leaves no project behind.
Status check_first_checkpoint(const Arguments& arguments, const GameRecord& game) {
  const auto path = arguments.value(kCheckpointFlag.name);
  if (!path) return {};
  const Result<solver::Checkpoint> first = solver::Checkpoint::read(std::string(*path));
  return first ? check_same_position(quote_path(*path), first->game, game) : first.error();
}

Result<std::shared_ptr<ProjectStore>> store_in(const std::string& folder, const GameRecord& game) {
  const Result<bool> is_there = Project::exists(folder);
  if (!is_there) return is_there.error();
  if (const Status made = *is_there ? Status() : Project::create(folder, game); !made)
    return made.error();
  Result<Project> project = Project::open(folder);
  if (!project) return project.error();
  return std::make_shared<ProjectStore>(*std::move(project));
}

}  // namespace

Result<std::optional<GameRecord>> stored_game_from(const Arguments& arguments) {
  const std::string folder(arguments.value(kProjectFlag.name).value_or(""));
  if (folder.empty()) return std::optional<GameRecord>();
  const Result<bool> is_there = Project::exists(folder);
  if (!is_there) return is_there.error();
  if (*is_there) {
    const Result<Project> project = Project::open(folder);
    if (!project) return project.error();
    return std::optional(project->game());
  }
  const auto path = arguments.value(kCheckpointFlag.name);
  if (!path) return std::optional<GameRecord>();
  const Result<solver::Checkpoint> first = solver::Checkpoint::read(std::string(*path));
  if (!first) return first.error();
  return std::optional(first->game);
}

Status SolveRequest::claim_store(const Arguments& arguments, const GameRecord& game) {
  if (!arguments.has(kProjectFlag.name)) {
    Status claimed = assign(store, Output::claim(arguments, kCheckpointFlag));
    if (store) options.store = std::make_shared<solver::CheckpointFile>(store->path());
    return claimed;
  }
  std::shared_ptr<ProjectStore> project;
  Status status = Project::check_root(game);
  if (status) status = check_first_checkpoint(arguments, game);
  if (status)
    status = assign(store,
                    Output::claim(arguments, kProjectFlag, std::string(PartFolder::kDatabaseName)));
  if (status) status = assign(project, store_in(store->path(), game));
  if (!status) return status;
  project->start_from(std::string(arguments.value(kCheckpointFlag.name).value_or("")));
  options.store = project;
  const auto& tables = options.nets_and_tables.tablebase;
  if (tables && tables->most_men_on_disk() < 4)
    print_warnings(
        {{"without the tables of 'misere tb generate' a project is slower, and its parts are far "
          "larger"}});
  return {};
}

}  // namespace misere
