#include "engine/project/jobs.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/project/project.hpp"
#include "commands/solve/solve.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/project/collector.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

constexpr Flag kJobCountFlag{"count", "N", "The most jobs (default: 1)"};
constexpr Flag kJobFolderFlag{"out", "DIR", "Where 1.job, 2.job and so on go",
                              Writes::kInDirectory};

Result<ExitStatus> write_jobs(const Arguments& arguments) {
  constexpr int kMostJobs = 100'000;
  const auto count = arguments.integer(kJobCountFlag.name, 1, kMostJobs, 1);
  if (!count) return count.error();
  const auto folder = arguments.value(kJobFolderFlag.name);
  if (!folder) return Error{"--out is missing; try --help"};
  const Result<OpenProject> open = only_project_of(arguments);
  if (!open) return open.error();
  const auto held = Output::claim(arguments, kJobFolderFlag, "jobs");
  if (!held) return held.error();
  const Result<solver::SavedSearch> search = open->search();
  if (!search) return search.error();
  int written = 0;
  const auto write = [&](const solver::Checkpoint& job) -> Status {
    const std::string path = name_of(path_of(*folder) / fmt::format("{}.job", ++written));
    const auto file =
        Output::claim_path(arguments, {kJobFolderFlag.name, "", "", Writes::kWholeFile}, path, {});
    if (!file) return file.error();
    (*file)->write(job.encode());
    if (Status finished = (*file)->finish(); !finished) return finished;
    const std::string moves = moves_text(job.game.moves());
    arguments.has(kJsonFlag.name) ? print_json({{"file", path}, {"moves", moves}})
                                  : print_line(trim(fmt::format("{} {}", printable(path), moves)));
    return {};
  };
  const Status made = make_jobs(*search, static_cast<std::size_t>(*count), write);
  if (!made) return made.error();
  if (written == 0) print_error("There is no job, since the project's search is decided.");
  return kDone;
}

constexpr Flag kResultFlag{"out", "FILE", "Write the result", Writes::kWholeFile};

Result<ExitStatus> work_on_job(const Arguments& arguments) {
  if (arguments.operands().size() != 1) return Error{"name one job; try --help"};
  if (!arguments.has(kResultFlag.name)) return Error{"--out is missing; try --help"};
  const std::string& path = arguments.operands()[0];
  Result<solver::Checkpoint> job = solver::Checkpoint::read(path);
  if (!job) return job.error();
  const GameRecord game = job->game;
  if (game.outcome()) return Error{quote_path(path) + " is no job, since its game is over"};
  const Result<Settings> settings = settings_for(game, path, arguments);
  if (!settings) return settings.error();
  const Result<NetsAndTables> nets_and_tables = load_nets_and_tables(*settings);
  if (!nets_and_tables) return nets_and_tables.error();
  Result<SolveRequest> request = SolveRequest::from(arguments, *settings, *nets_and_tables);
  if (!request) return request.error();
  const auto file = Output::claim(arguments, kResultFlag);
  if (!file) return file.error();
  request->options.stop = &catch_interruptions();
  request->options.store = std::make_shared<JobStore>(
      *std::move(job), [&file](std::string_view bytes) { (*file)->write(bytes); });
  const Result<Solution> solution = solve_showing_progress(game, request->options);
  if (!solution) return solution.error();
  const Status finished = (*file)->finish();
  print_line(request->report(game, *solution));
  if (!finished) return finished.error();
  return solution->save_status ? Result<ExitStatus>(kDone) : solution->save_status.error();
}

void report_taken(const std::string& path, const Result<Collector::Taken>& taken, bool as_json) {
  if (!taken) print_error(taken.error().message());
  if (as_json && !taken) {
    print_json({{"file", path}, {"valid", false}, {"error", taken.error().message()}});
  } else if (as_json) {
    print_json({{"file", path},
                {"valid", true},
                {"new", taken->is_new},
                {"parts", taken->parts},
                {"nodes", taken->nodes}});
  } else if (taken) {
    print_line(taken->is_new ? fmt::format("{}: {} nodes, {} parts", quote_path(path), taken->nodes,
                                           taken->parts)
                             : quote_path(path) + " has been collected before");
  }
}

Result<ExitStatus> collect_results(const Arguments& arguments) {
  if (arguments.operands().size() < 2)
    return Error{"name the project's folder and the results; try --help"};
  Result<OpenProject> open = OpenProject::from(arguments.operands()[0], arguments);
  if (!open) return open.error();
  Result<SolveRequest> request =
      SolveRequest::from(arguments, open->settings, open->nets_and_tables);
  if (!request) return request.error();
  request->options.stop = &catch_interruptions();
  const auto collector = Collector::open(std::move(open->project), request->options);
  if (!collector) return collector.error();
  ExitStatus worst = kDone;
  for (const std::string& path : std::span(arguments.operands()).subspan(1)) {
    if (is_interrupted()) break;
    const bool is_there = path_exists(path);
    const Result<Collector::Taken> taken =
        is_there ? (*collector)->take(path) : size_of_file(path).error();
    report_taken(path, taken, request->as_json);
    if (!taken) worst = std::max(worst, is_there ? kCheckFailed : kBadUsage);
  }
  const Status finished = (*collector)->finish();
  if (const auto& tables = open->nets_and_tables.tablebase) print_warnings(tables->take_problems());
  return finished ? Result<ExitStatus>(worst) : finished.error();
}

}  // namespace

int project_jobs_command(Words words) {
  return run_program(
      {"misere project jobs",
       "Writes open positions of a project as files for `misere project work`. It changes\n"
       "nothing in the project, so a job may be lost, or done twice.",
       {kJobCountFlag, kJobFolderFlag, kOptionFlag, kThreadsFlag, kJsonFlag},
       "  misere project jobs g3 --count 8 --out jobs",
       "DIR"},
      words, write_jobs);
}

int project_work_command(Words words) {
  return run_program(
      {"misere project work",
       "Works on a job until it is solved, the time is up or Ctrl-C, and then writes the result.\n"
       "It needs nothing of the project.",
       {kSecondsFlag, kResultFlag, kOptionFlag, kSolverHashFlag, kThreadsFlag, kJsonFlag},
       "  misere project work jobs/1.job --seconds 600 --out 1.result\n"
       "  parallel misere project work {} --seconds 600 --out {.}.result ::: jobs/*.job",
       "FILE"},
      words, work_on_job);
}

int project_collect_command(Words words) {
  return run_program(
      {"misere project collect",
       "Verifies the results of jobs, and takes them into their project. It also takes another\n"
       "project whose game goes on from this one's.",
       {kOptionFlag, kSolverHashFlag, kThreadsFlag, kJsonFlag},
       "  misere project collect g3 jobs/*.result\n"
       "  misere project collect e3 e3-c6",
       "DIR FILE..."},
      words, collect_results);
}

}  // namespace misere
