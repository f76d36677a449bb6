#include "bench/train/flags.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "engine/tablebase/tablebase.hpp"
#include "protocol/cli/game_flags.hpp"

namespace misere::train {
namespace {

constexpr std::int64_t kMostNodes = 100'000'000;

template <class Plan>
Status set_seed_and_threads(Plan& plan, const Arguments& arguments) {
  const Result<Settings> settings = settings_from(arguments);
  if (!settings) return settings.error();
  plan.seed = static_cast<std::uint64_t>(settings->seed);
  plan.threads = settings->threads;
  return {};
}

}  // namespace

Result<std::optional<int>> cluster_rank() {
  // Slurm's comes last, because mpirun inside a Slurm job leaves it the same on a whole node.
  for (const char* variable : {"OMPI_COMM_WORLD_RANK", "PMI_RANK", "SLURM_PROCID"}) {
    const char* text = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets it
    if (text == nullptr) continue;
    const auto rank = parse_integer(variable, text, 0, INT32_MAX);
    if (!rank) return rank.error();
    return std::optional(static_cast<int>(*rank));
  }
  return std::optional<int>();
}

Result<std::shared_ptr<const Network>> network_from(const Arguments& arguments,
                                                    std::string_view flag,
                                                    std::string_view fallback) {
  const std::string_view name = arguments.value(flag).value_or(fallback);
  if (name != "new") {
    if (arguments.has(kWidthFlag.name)) return Error{"--width is only for a new network"};
    return name == "built-in" ? Network::built_in() : Network::load(std::string(name));
  }
  const auto width =
      arguments.integer(kWidthFlag.name, NetworkShape::kWidthStep, NetworkShape::kWidest, 256);
  if (!width) return width.error();
  if (!NetworkShape::is_valid_width(static_cast<int>(*width))) {
    return Error{
        fmt::format("--width must be a multiple of {}, not {}", NetworkShape::kWidthStep, *width)};
  }
  return std::make_shared<const Network>(
      Model::untrained(NetworkShape(static_cast<int>(*width))).quantised());
}

Result<PlayPlan> play_plan_from(const Arguments& arguments) {
  // Self-play meets every table, and they are all in use at once.
  constexpr std::size_t kCacheMegabytes = 2048;
  PlayPlan plan;
  Status status = set_seed_and_threads(plan, arguments);
  if (status)
    status = assign(plan.samples, arguments.integer(kSamplesFlag.name, 1, INT64_MAX, 5'000'000));
  if (status) status = assign(plan.nodes, arguments.integer(kNodesFlag.name, 10, kMostNodes, 1000));
  if (const auto tables = arguments.value(kTablesFlag.name); status && tables) {
    status = assign(plan.knowledge.tables, Tablebase::open(std::string(*tables), kCacheMegabytes));
  }
  if (!status) return status.error();
  return plan;
}

Result<FitPlan> fit_plan_from(const Arguments& arguments) {
  FitPlan plan;
  Status status = set_seed_and_threads(plan, arguments);
  if (status) status = assign(plan.epochs, arguments.integer(kEpochsFlag.name, 1, 10'000, 3));
  if (!status) return status.error();
  return plan;
}

Result<DuelPlan> duel_plan_from(const Arguments& arguments) {
  DuelPlan plan;
  Status status = set_seed_and_threads(plan, arguments);
  if (status)
    status = assign(plan.most_games, arguments.integer(kGamesFlag.name, 2, 10'000'000, 4000));
  if (status)
    status = assign(plan.nodes, arguments.integer(kTestNodesFlag.name, 10, kMostNodes, 4000));
  if (!status) return status.error();
  return plan;
}

}  // namespace misere::train
