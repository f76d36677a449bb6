#include "commands/project/project.hpp"

#include <fmt/format.h>

#include <array>

#include "commands/common/console.hpp"
#include "commands/common/output.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"

namespace misere {
namespace {

Result<ExitStatus> steer_project(const Arguments& arguments, std::optional<bool> is_preferred) {
  const Result<OpenProject> open = only_project_of(arguments);
  if (!open) return open.error();
  Result<GameRecord> game = game_within(open->project.game(), arguments);
  if (!game) return game.error();
  if (game->moves().size() == open->project.game().moves().size())
    return Error{"--moves must end with a move below the project's root"};
  const Move move = game->moves().back();
  game->undo();
  const std::string san = to_san(game->position(), move);
  if (legal_moves(game->position()).size() == 1) return Error{san + " is the only move there"};
  if (const Status set = open->project.steer(game->losing(), move, is_preferred); !set)
    return set.error();
  print_line(fmt::format("{} is {} in {}", san,
                         !is_preferred   ? "left to the search"
                         : *is_preferred ? "preferred"
                                         : "ruled out",
                         to_fen(game->setup())));
  return kDone;
}

int steering_command(Words words, std::string_view name, std::string_view summary,
                     std::optional<bool> is_preferred) {
  const std::string program = fmt::format("misere project {}", name);
  const std::string example = fmt::format("  {} g3 --moves \"1. g3 e6\"", program);
  return run_program(
      {program,
       summary,
       {{kMovesFlag.name, "MOVES", "The line that ends with the move"}, kOptionFlag, kThreadsFlag},
       example,
       "DIR"},
      words, [&](const Arguments& arguments) { return steer_project(arguments, is_preferred); });
}

int prefer_command(Words words) {
  return steering_command(
      words, "prefer",
      "Has a move searched before the others of its position, until it is decided.", true);
}

int exclude_command(Words words) {
  return steering_command(words, "exclude",
                          "Has a move searched only once all others of its position are decided.",
                          false);
}

int release_command(Words words) {
  return steering_command(words, "release", "Undoes `prefer` and `exclude` for a move.",
                          std::nullopt);
}

constexpr Flag kExportFlag{"out", "FILE", "Write the checkpoint", Writes::kWholeFile};

Result<solver::Checkpoint> branch_of(const OpenProject& open, const Arguments& arguments) {
  const Result<GameRecord> game = game_within(open.project.game(), arguments);
  if (!game) return game.error();
  if (game->moves() == open.project.game().moves()) return open.project.read();
  if (const Status fits = Project::check_root(*game); !fits) return fits.error();
  const Result<solver::SavedSearch> search = open.search();
  if (!search) return search.error();
  return search->branch(*game);
}

Result<ExitStatus> export_project(const Arguments& arguments) {
  if (!arguments.has(kExportFlag.name)) return Error{"--out is missing; try --help"};
  const Result<OpenProject> open = only_project_of(arguments);
  if (!open) return open.error();
  const auto file = Output::claim(arguments, kExportFlag);
  if (!file) return file.error();
  const Result<solver::Checkpoint> saved = branch_of(*open, arguments);
  if (!saved) return saved.error();
  (*file)->write(saved->encode());
  const Status finished = (*file)->finish();
  return finished ? Result<ExitStatus>(kDone) : finished.error();
}

int project_export_command(Words words) {
  return run_program({"misere project export",
                      "Writes a project's search as one checkpoint, which the page can show.\n"
                      "That of a branch can start a project of its own.",
                      {kExportFlag, {kMovesFlag.name, "MOVES", "Only the branch after this line"}},
                      "  misere project export g3 --out g3.checkpoint\n"
                      "  misere project export g3 --moves \"1. g3 e6\" --out e6.checkpoint",
                      "DIR"},
                     words, export_project);
}

constexpr std::array kProjectCommands = {
    Subcommand{"status", project_status_command, "show each move as proven, refuted or open"},
    Subcommand{"prefer", prefer_command, "search a move first"},
    Subcommand{"exclude", exclude_command, "rule a move out"},
    Subcommand{"release", release_command, "leave a move to the search again"},
    Subcommand{"jobs", project_jobs_command, "write open positions as job files"},
    Subcommand{"work", project_work_command, "work on a job, and write its result"},
    Subcommand{"collect", project_collect_command, "verify results, and take them in"},
    Subcommand{"export", project_export_command, "write the search, or a branch, as one file"},
};

}  // namespace

Result<OpenProject> only_project_of(const Arguments& arguments) {
  if (arguments.operands().size() != 1) return Error{"name one project's folder; try --help"};
  return OpenProject::from(arguments.operands()[0], arguments);
}

int project_command(Words words) {
  return run_subcommand({"misere project",
                         "Shows, steers and shares out the work of `misere solve --project`.",
                         {},
                         "  misere solve --project g3 --moves \"1. g3\" --seconds 3600\n"
                         "  misere project status g3\n"
                         "  misere project jobs g3 --count 8 --out jobs"},
                        kProjectCommands, words);
}

}  // namespace misere
