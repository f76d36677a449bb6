#include "commands/solve/solve.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/subcommands.hpp"
#include "engine/session/options.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

bool is_one_of_several_ranks() {
  const char* size =
      std::getenv("OMPI_COMM_WORLD_SIZE");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return size != nullptr && std::string_view(size) != "1";
}

// Turns this process into the program that is linked with MPI. It returns only if that fails.
Error become_mpi_solver([[maybe_unused]] Words words) {
#ifdef __linux__
  std::error_code ignored;
  std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", ignored);
  std::vector<std::string> texts{program.replace_filename("misere-solve-mpi").string()};
  texts.insert(texts.end(), words.begin(), words.end());
  std::vector<char*> arguments(texts.size() + 1);
  for (std::size_t at = 0; at < texts.size(); ++at) arguments[at] = texts[at].data();
  execv(arguments[0], arguments.data());
#endif
  return {"several ranks need misere-solve-mpi beside this program; build Misere with Open MPI"};
}

Result<ExitStatus> solve_and_report(const GameRecord& game, const SolveRequest& request) {
  const Result<Solution> solution =
      request.store ? solve_showing_progress(game, request.options, Milliseconds(2'000))
                    : solve_showing_progress(game, request.options);
  if (!solution) return solution.error();
  const Status saved = request.save(*solution);
  print_line(request.report(game, *solution));
  if (is_interrupted() && solution->save_status) {
    print_error(request.store
                    ? "Stopped. The same command goes on from " + quote_path(request.store->path())
                    : "Stopped. With --project DIR, a stopped search is saved "
                      "and the same command goes on from it");
  }
  if (!saved) return saved.error();
  if (request.options.wants_proof && !solution->proof)
    print_warnings({{"no proof was written, since only a win or a loss has one"}});
  return kDone;
}

constexpr Flag kEpdFlag{"epd", "FILE", "Solve a position a line, and print a JSON line for each"};
constexpr Flag kGameFlag{"game", "FILE", "Solve the end of a record's first game"};

Status check_one_source(const Arguments& arguments, const solver::Cluster* cluster) {
  for (const Flag& source : {kEpdFlag, kGameFlag}) {
    for (const Flag& other : {kFenFlag, kMovesFlag, kGameFlag, kProofFlag, kPgnFlag,
                              kRepertoireFlag, kCheckpointFlag, kProjectFlag}) {
      const bool is_clash = other.writes != Writes::kNothing ? source.name == kEpdFlag.name
                                                             : source.name != other.name;
      if (is_clash && arguments.has(source.name) && arguments.has(other.name))
        return Error{fmt::format("--{} can't be used with --{}", other.name, source.name)};
    }
  }
  if (cluster != nullptr && arguments.has(kEpdFlag.name)) return Error{"--epd runs on one machine"};
  return {};
}

Result<ExitStatus> solve_each_line(const Arguments& arguments, Rules rules,
                                   const SolveRequest& request) {
  Result<TextFile> file = open_text(std::string(*arguments.value(kEpdFlag.name)), arguments);
  if (!file) return file.error();
  return solve_each_record(*file, rules, request.options);
}

Result<GameRecord> game_to_solve(const Arguments& arguments, const Settings& settings,
                                 const std::optional<GameRecord>& stored) {
  if (const auto record = arguments.value(kGameFlag.name))
    return first_game_of(std::string(*record), arguments, settings.rules);
  const bool has_position = arguments.has(kFenFlag.name) || arguments.has(kMovesFlag.name);
  if (stored && !has_position && settings.rules == stored->rules()) return *stored;
  return game_from(arguments, settings);
}

Result<ExitStatus> solve_position(const Arguments& arguments, solver::Cluster* cluster) {
  const Result<std::optional<GameRecord>> stored = stored_game_from(arguments);
  if (!stored) return stored.error();
  const Result<Settings> settings =
      solver_settings_from(arguments, *stored ? (*stored)->rules() : Rules());
  if (!settings) return settings.error();
  if (const Status checked = check_one_source(arguments, cluster); !checked) return checked.error();
  const Result<Language> language = asked_language(arguments);
  if (!language) return language.error();
  const Result<GameRecord> game = game_to_solve(arguments, *settings, *stored);
  if (!game) return Error{game.error().message(*language)};
  const Result<NetsAndTables> nets_and_tables = load_nets_and_tables(*settings);
  if (!nets_and_tables) return nets_and_tables.error();
  Result<SolveRequest> request = SolveRequest::from(arguments, *settings, *nets_and_tables);
  if (!request) return request.error();
  request->options.cluster = cluster;
  request->options.stop = &catch_interruptions();
  if (cluster != nullptr && !cluster->is_coordinator()) {
    const Status helped = help_to_solve(*game, request->options);
    return helped ? Result<ExitStatus>(kDone) : helped.error();
  }
  Status claimed = request->claim_files(arguments);
  if (claimed) claimed = request->claim_store(arguments, *game);
  if (!claimed) return claimed.error();
  Result<ExitStatus> result = arguments.has(kEpdFlag.name)
                                  ? solve_each_line(arguments, settings->rules, *request)
                                  : solve_and_report(*game, *request);
  if (nets_and_tables->tablebase) print_warnings(nets_and_tables->tablebase->take_problems());
  return result;
}

}  // namespace

Result<Solution> solve_showing_progress(const GameRecord& game, SolveOptions options,
                                        Milliseconds first_log) {
  constexpr Milliseconds kLongestSilence{60'000};
  ProgressLine line;
  const Clock::time_point start = Clock::now();
  Milliseconds next_log = first_log;
  options.on_progress = [&](const SolveProgress& progress) {
    if (line.is_due()) line.show(progress_text(progress));
    if (line.is_on_a_terminal() || time_since(start) < next_log) return;
    print_error(fmt::format("{:.0f} s  {}", seconds_since(start), progress_text(progress)));
    next_log = time_since(start) + std::min(time_since(start), kLongestSilence);
  };
  options.on_warning = [&line](const Error& warning) {
    line.clear();
    print_warnings({warning});
  };
  return solve(game, options);
}

Result<Task> solve_job(const Session& session, Words words) {
  const Usage usage{"solve",
                    "Proves who wins the present position.",
                    {kSecondsFlag, kAllFlag, kProofFlag, kPgnFlag, kRepertoireFlag,
                     kAskedLanguageFlag, kJsonFlag},
                    "  solve --all --seconds 10"};
  Result<Arguments> arguments = Arguments::parse(usage, words);
  if (!arguments) return arguments.error();
  if (arguments->has("help")) {
    print_line(help_text(usage));
    return Task();
  }
  arguments->add_inputs(files_of(session.settings()));
  Result<SolveRequest> request =
      SolveRequest::from(*arguments, session.settings(), session.nets_and_tables());
  if (!request) return request.error();
  if (const Status claimed = request->claim_files(*arguments); !claimed) return claimed.error();
  // The other games' solvers always finish.
  const bool is_open_ended =
      !request->options.time && std::holds_alternative<LosingPosition>(session.game().position());
  const auto work = [game = session.game(),
                     held = std::make_shared<SolveRequest>(*std::move(request))](
                        const auto& stop) -> Result<std::string> {
    // Taken over, so that its files are free again before anyone has the answer.
    SolveRequest asked = std::move(*held);
    asked.options.stop = &stop;
    const Result<Solution> solution = solve(game, asked.options);
    if (!solution) return solution.error();
    const Status saved = asked.save(*solution);
    if (saved) return asked.report(game, *solution);
    print_line(asked.report(game, *solution));
    return saved.error();
  };
  return Task{work, is_open_ended};
}

int solve_on(solver::Cluster* cluster, Words words) {
  const Usage usage{
      "misere solve",
      "Proves who wins a position, and gives a best move. In losing chess it can write the proof,\n"
      "and it runs on many threads, and under mpirun on many machines.",
      {kVariantFlag,    kFenFlag,      kMovesFlag,      kGameFlag,          kEpdFlag,
       kOptionFlag,     kSecondsFlag,  kAllFlag,        kProofFlag,         kPgnFlag,
       kRepertoireFlag, kProjectFlag,  kCheckpointFlag, kIntervalFlag,      kSolverHashFlag,
       kThreadsFlag,    kEncodingFlag, kNotationFlag,   kAskedLanguageFlag, kJsonFlag},
      "  misere solve --moves \"1. e3 d5\" --proof d5.proof --pgn d5.pgn\n"
      "  misere solve --moves \"1. e3 e5\" --repertoire e5.pgn\n"
      "  misere solve --epd positions.epd --seconds 1\n"
      "  misere solve --moves g2g3 --threads 4\n"
      "  mpirun -n 8 misere solve --moves g2g3 --project g3\n"
      "  misere solve --variant rabbit\n"
      "  misere solve --variant pawnwar --fen \"8/pppp4/8/8/8/8/PPPP4/8 w\" --all"};
  return run_program(usage, words, [cluster](const Arguments& arguments) {
    return solve_position(arguments, cluster);
  });
}

int solve_command(Words words) {
  if (!is_one_of_several_ranks()) return solve_on(nullptr, words);
  print_error(become_mpi_solver(words).message());
  return kBadUsage;
}

}  // namespace misere
