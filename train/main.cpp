#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "commands/common/command_line.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/ranks.hpp"
#include "engine/platform/path.hpp"
#include "train/command_line.hpp"
#include "train/dataset.hpp"
#include "train/solved_positions.hpp"
#include "train/win_model.hpp"

namespace misere::train {
namespace {

Result<std::shared_ptr<Output>> claim_out(const Arguments& arguments, const Flag& flag,
                                          const std::string& name = {}) {
  if (!arguments.has(flag.name)) return Error{"--out is missing; try --help"};
  catch_interruptions();
  return Output::claim(arguments, flag, name);
}

// Several ranks would write the same files.
Status check_alone() {
  const Result<std::optional<Rank>> rank = cluster_rank();
  if (!rank) return rank.error();
  if (rank->value_or(Rank()).index == 0) return {};
  return Error{"only 'play' and 'tune' run on several ranks; use --threads for the other steps"};
}

Result<std::string> file_of_this_rank(const Arguments& arguments) {
  const Result<std::optional<Rank>> rank = cluster_rank();
  if (!rank) return rank.error();
  const std::string out(arguments.value("out").value_or(""));
  return *rank ? file_of_rank(out, (*rank)->index) : out;
}

Result<ExitStatus> tune_search(const Arguments& arguments) {
  Result<TuningPlan> plan = tuning_plan_from(arguments);
  if (!plan) return plan.error();
  std::string path;
  std::shared_ptr<Output> file;
  Status status =
      assign(plan->nets_and_tables.network, network_from(arguments, "network", "built-in"));
  if (status) status = assign(path, file_of_this_rank(arguments));
  if (status) status = assign(file, claim_out(arguments, kTuningOutFlag, path));
  if (!status) return status.error();
  plan->other_files = [&] {
    return files_of_other_ranks(std::string(*arguments.value("out")), path);
  };
  const Result<Shifts> shifts = tune(*plan, *file);
  if (!shifts) return shifts.error();
  if (check_alone()) print_line(tuning_report(*shifts, arguments.has(kJsonFlag.name)));
  if (is_interrupted()) print_error("Stopped. The same command goes on");
  return kDone;
}

Result<ExitStatus> play_samples(const Arguments& arguments) {
  Result<PlayPlan> plan = play_plan_from(arguments);
  if (!plan) return plan.error();
  plan->has_whole_games = arguments.has("whole-games");
  std::string path;
  Status status =
      assign(plan->nets_and_tables.network, network_from(arguments, "network", "built-in"));
  if (status) status = assign(path, file_of_this_rank(arguments));
  if (!status) return status.error();
  const auto file = claim_out(arguments, kSamplesOutFlag, path);
  if (!file) return file.error();
  const Result<std::uint64_t> samples = play(*plan, **file);
  if (!samples) return samples.error();
  print_line(samples_report(path, *samples, arguments.has(kJsonFlag.name)));
  if (is_interrupted()) print_error("Stopped. The same command goes on");
  return kDone;
}

Result<ExitStatus> sample_solved_positions(const Arguments& arguments) {
  if (const Status alone = check_alone(); !alone) return alone.error();
  const auto file = claim_out(arguments, kSolvedOutFlag);
  if (!file) return file.error();
  const Result<std::uint64_t> samples = write_solved_positions(arguments.operands(), **file);
  if (!samples) return samples.error();
  print_line(samples_report((*file)->path(), *samples, arguments.has(kJsonFlag.name)));
  return kDone;
}

Result<ExitStatus> train_network(const Arguments& arguments) {
  Result<TrainingPlan> plan = training_plan_from(arguments);
  if (!plan) return plan.error();
  plan->sample_paths = arguments.operands();
  Status status = check_alone();
  std::shared_ptr<Output> file;
  if (status) status = assign(plan->start, network_from(arguments, "network", "new"));
  if (status) status = assign(file, claim_out(arguments, kNetworkOutFlag));
  const auto print = [&arguments](const EpochReport& epoch) {
    print_line(epoch_report(epoch, arguments.has(kJsonFlag.name)));
  };
  if (status) status = run_training(*plan, *file, print);
  if (!status) return status.error();
  return kDone;
}

Result<ExitStatus> train_cost_network(const Arguments& arguments) {
  const Result<CostPlan> plan = cost_plan_from(arguments);
  if (!plan) return plan.error();
  Status status = check_alone();
  std::shared_ptr<Output> file;
  if (status) status = assign(file, claim_out(arguments, kCostsOutFlag));
  const auto print = [&arguments](const RoundReport& round) {
    print_line(round_report(round, arguments.has(kJsonFlag.name)));
  };
  if (status) status = train_costs(*plan, *file, print);
  if (!status) return status.error();
  return kDone;
}

Result<ExitStatus> test_network(const Arguments& arguments) {
  Result<MatchPlan> plan = match_plan_from(arguments);
  if (!plan) return plan.error();
  if (!arguments.has("network")) return Error{"--network is missing; try --help"};
  Status status = assign(plan->challenger, network_from(arguments, "network", ""));
  if (status) status = assign(plan->champion, network_from(arguments, "against", "built-in"));
  if (!status) return status.error();
  const Result<MatchResult> result = play_match(*plan);
  if (!result) return result.error();
  print_line(match_report(*result, arguments.has(kJsonFlag.name)));
  return result->is_won() ? kDone : kCheckFailed;
}

Result<ExitStatus> print_win_models(const Arguments& arguments) {
  const Result<Dataset> data = Dataset::open(arguments.operands());
  if (!data) return data.error();
  const Result<std::vector<Sample>> chosen = data->draw(0);
  if (!chosen) return chosen.error();
  for (int phase = 0; phase < NetworkShape::kPhases; ++phase) {
    const auto [model, samples] = fit_win_model(*chosen, phase);
    if (arguments.has(kJsonFlag.name)) {
      print_json({{"phase", phase},
                  {"even_score", model.even_score},
                  {"spread", model.spread},
                  {"samples", samples}});
    } else {
      print_line(fmt::format("Phase {}: even score {}, spread {}, from {} samples", phase,
                             model.even_score, model.spread, samples));
    }
  }
  return kDone;
}

int play_command(Words words) {
  const Usage usage{
      "misere-train play",
      "Adds self-play samples to a file until it has enough. The same command resumes.\n"
      "Under mpirun or srun, rank 3 writes games.3.samples for games.samples.",
      {kSamplesOutFlag,
       kSamplesFlag,
       kNodesFlag,
       {"network", "FILE", "The network that plays: a file, new, or built-in (default)"},
       kTablesFlag,
       {"whole-games", "", "Take no move back and play each game to its end, as wdl needs"},
       kThreadsFlag,
       {"seed", "N", "Gives other games; so does another file name"},
       kJsonFlag},
      "  misere-train play --out games.samples --samples 1000000 --threads 4\n"
      "  mpirun -n 16 misere-train play --out games.samples --tables tables"};
  return run_program(usage, words, play_samples);
}

int solved_command(Words words) {
  const Usage usage{"misere-train solved",
                    "Writes the positions that projects or checkpoints have proven as samples.",
                    {kSolvedOutFlag, kJsonFlag},
                    "  misere-train solved --out solved.samples c3 f3.checkpoint",
                    "DIR|FILE..."};
  return run_program(usage, words, sample_solved_positions);
}

int train_command(Words words) {
  const Usage usage{
      "misere-train train",
      "Trains a network on files of samples. The same command resumes from the last epoch.",
      {kNetworkOutFlag,
       {"network", "FILE", "The network to start from: a file, built-in, or new (default)"},
       kWidthFlag,
       kEpochsFlag,
       kThreadsFlag,
       kSeedFlag,
       kJsonFlag},
      "  misere-train train --out mine.nnue --threads 4 *.samples",
      "FILE..."};
  return run_program(usage, words, train_network);
}

int costs_command(Words words) {
  const Usage usage{
      "misere-train costs",
      "Trains the solver's cost network on its own solves, from the positions in files of "
      "samples.\n"
      "The same command resumes.",
      {kCostsOutFlag,
       {"network", "FILE", "The cost network to start from: a file, new, or built-in (default)"},
       kRoundsFlag,
       kLabelsFlag,
       {kTablesFlag.name, "DIR",
        "Endgame tables for half of the solves, or none (default: the default folder's)"},
       kThreadsFlag,
       kSeedFlag,
       kJsonFlag},
      "  misere-train costs --out costs.nnue --tables tables --threads 4 games.samples\n"
      "  misere solve --moves g2g3 --option CostFile=costs.nnue",
      "FILE..."};
  return run_program(usage, words, train_cost_network);
}

int test_command(Words words) {
  const Usage usage{"misere-train test",
                    "Plays two networks at equal nodes until a sequential test of 0 against 20 Elo "
                    "decides.\nThe exit status is 1 unless the first is stronger.",
                    {{"network", "FILE", "The network to test"},
                     {"against", "FILE", "Its opponent: a file, or built-in (default)"},
                     kGamesFlag,
                     kTestNodesFlag,
                     kThreadsFlag,
                     kSeedFlag,
                     kJsonFlag},
                    "  misere-train test --network mine.nnue --threads 4"};
  return run_program(usage, words, test_network);
}

int generation_command(Words words) {
  const Usage usage{
      "misere-train generation",
      "Plays with DIR/best.nnue, trains it further on all samples in DIR, tests the result, and\n"
      "makes that the best if it is stronger. The same command resumes, or runs the next one.",
      {kDirFlag,
       {"network", "FILE", "The first best.nnue: a file, new, or built-in (default)"},
       kWidthFlag,
       kSamplesFlag,
       kNodesFlag,
       kTablesFlag,
       kEpochsFlag,
       kGamesFlag,
       kTestNodesFlag,
       kThreadsFlag,
       kSeedFlag,
       kJsonFlag},
      "  misere-train generation --dir training --tables tables --threads 4"};
  return run_program(usage, words, [](const Arguments& arguments) -> Result<ExitStatus> {
    if (const Status alone = check_alone(); !alone) return alone.error();
    return run_generation(arguments);
  });
}

int tune_command(Words words) {
  const Usage usage{
      "misere-train tune",
      "Tunes the search's parameters by SPSA in self-play. The same command resumes.\n"
      "Under mpirun or srun, rank 3 writes run.3.tune for run.tune, and reads the others' files.",
      {kTuningOutFlag,
       {"pairs", "N", "The pairs of games of the whole run (default: 20000)"},
       {kNodesFlag.name, "N", "For each move (default: 20000)"},
       {"network", "FILE", "The network that plays: a file, or built-in (default)"},
       kThreadsFlag,
       kSeedFlag,
       kJsonFlag},
      "  misere-train tune --out run.tune --threads 4\n"
      "  mpirun -n 64 misere-train tune --out run.tune --nodes 200000"};
  return run_program(usage, words, tune_search);
}

int wdl_command(Words words) {
  const Usage usage{"misere-train wdl",
                    "Fits the model behind UCI_ShowWDL to the results of 'play --whole-games'.",
                    {kJsonFlag},
                    "  misere-train wdl games.samples",
                    "FILE..."};
  return run_program(usage, words, print_win_models);
}

constexpr std::array kSteps = {
    Subcommand{"generation", generation_command, "play, train, test and promote"},
    Subcommand{"play", play_command, "make samples by self-play"},
    Subcommand{"solved", solved_command, "make samples of the solver's proven positions"},
    Subcommand{"train", train_command, "train a network on samples"},
    Subcommand{"test", test_command, "play one network against another"},
    Subcommand{"tune", tune_command, "tune the search's parameters"},
    Subcommand{"costs", costs_command, "train the solver's estimate of what a proof costs"},
    Subcommand{"wdl", wdl_command, "fit the chances of winning to the scores"},
};

}  // namespace
}  // namespace misere::train

int main(int argc, char** argv) {
  const misere::Usage usage{"misere-train",
                            "Trains the losing-chess network on the engine's own games.",
                            {},
                            "  misere-train generation --dir training --threads 4\n"
                            "  misere --option EvalFile=training/best.nnue"};
  return misere::run_subcommand(usage, misere::train::kSteps, misere::start_console(argc, argv));
}
