#include <fmt/core.h>

#include "engine/session/knowledge_files.hpp"
#include "engine/tablebase/tablebase.hpp"
#include "protocol/cli/console.hpp"
#include "protocol/cli/game_flags.hpp"
#include "protocol/solve/launch.hpp"
#include "protocol/solve/report.hpp"
#include "protocol/subcommands/subcommands.hpp"

namespace misere {
namespace {

// A proof asks the tables about far more of their blocks than a game does.
constexpr int kSolversTableCacheMegabytes = 512;

Result<ExitStatus> lead_solving(const GameRecord& game, SolveRequest request) {
  constexpr Milliseconds kLogInterval{60'000};
  ProgressLine line;
  Clock::time_point last_logged = Clock::now();
  request.options.on_progress = [&](const SolveProgress& progress) {
    if (line.is_due()) line.show(progress_text(progress));
    // mpirun never gives a rank a terminal.
    if (request.options.cluster != nullptr && time_since(last_logged) >= kLogInterval) {
      fmt::print(stderr, "{}\n", progress_text(progress));
      last_logged = Clock::now();
    }
  };
  const Result<Solution> solution = solve(game, request.options);
  line.clear();
  if (!solution) return solution.error();
  const Status saved = request.save(*solution);
  print_line(request.report(game, *solution));
  if (!saved) return saved.error();
  if (request.options.wants_proof && !solution->proof)
    print_warnings({{"no proof was written, since only a win or a loss has one"}});
  return kDone;
}

Result<ExitStatus> solve_position(const Arguments& arguments, solver::Cluster* cluster) {
  const Result<Settings> settings =
      settings_from(arguments, {.hash_megabytes = SolveOptions().hash_megabytes,
                                .tablebase_cache_megabytes = kSolversTableCacheMegabytes});
  if (!settings) return settings.error();
  const Result<GameRecord> game = game_from(arguments, *settings);
  if (!game) return game.error();
  const Result<Knowledge> knowledge = load_knowledge(*settings);
  if (!knowledge) return knowledge.error();
  Result<SolveRequest> request = SolveRequest::from(arguments, *settings, *knowledge);
  if (!request) return request.error();
  request->options.cluster = cluster;
  if (cluster != nullptr && !cluster->is_leader()) {
    const Status helped = help_to_solve(*game, request->options);
    return helped ? Result<ExitStatus>(kDone) : helped.error();
  }
  Status status = request->check_files();
  if (!status) return status.error();
  Result<ExitStatus> result = lead_solving(*game, *request);
  if (knowledge->tables) print_warnings(knowledge->tables->take_problems());
  return result;
}

}  // namespace

int solve_on(solver::Cluster* cluster, Words words) {
  const Usage usage{
      "misere solve",
      "Proves who wins a position, and gives a best move. In losing chess it can write the proof,\n"
      "and it runs on many threads, and under mpirun on many machines.",
      {kVariantFlag,
       kFenFlag,
       kMovesFlag,
       kOptionFlag,
       kSecondsFlag,
       kAllFlag,
       kProofFlag,
       kStudyFlag,
       kCheckpointFlag,
       kIntervalFlag,
       {"hash", "MB", "The most memory for the search (default: 1024)"},
       kThreadsFlag,
       kJsonFlag},
      "  misere solve --moves \"e2e3 d7d5\" --proof d5.proof --pgn d5.pgn\n"
      "  misere solve --moves b1c3 --threads 4 --option TablebasePath=tables\n"
      "  mpirun -n 8 misere solve --moves h2h4 --checkpoint h4.checkpoint --proof h4.proof\n"
      "  misere solve --variant rabbit\n"
      "  misere solve --variant pawnwar --fen \"8/pppp4/8/8/8/8/PPPP4/8 w\" --all"};
  return run_program(usage, words, [cluster](const Arguments& arguments) {
    return solve_position(arguments, cluster);
  });
}

int solve_command(Words words) {
  if (!is_one_of_several_ranks()) return solve_on(nullptr, words);
  print_error(become_mpi_solver(words).message);
  return kBadUsage;
}

}  // namespace misere
