#include <fmt/format.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "engine/core/text.hpp"
#include "engine/tablebase/tablebase.hpp"
#include "train/command_line.hpp"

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

Status open_tables(NetsAndTables& nets_and_tables, const Arguments& arguments) {
  // Training meets every table, and they are all in use at once.
  constexpr std::size_t kCacheMegabytes = 2048;
  const std::string path(arguments.value(kTablesFlag.name).value_or(""));
  if (path == kNoTables) return {};
  const Status opened = assign(nets_and_tables.tablebase, Tablebase::open(path, kCacheMegabytes));
  // The default folder may well be empty.
  return arguments.has(kTablesFlag.name) ? opened : Status();
}

Result<std::shared_ptr<const Network>> cost_network_named(std::string_view name) {
  if (name == "built-in") return Network::built_in_costs();
  if (name != "new") return Network::load(std::string(name), NetworkShape::Kind::kCost);
  return std::make_shared<const Network>(Model::of(*Network::built_in()).for_costs().quantised());
}

}  // namespace

Result<std::shared_ptr<const Network>> network_from(const Arguments& arguments,
                                                    std::string_view flag,
                                                    std::string_view fallback) {
  const std::string_view name = arguments.value(flag).value_or(fallback);
  const auto width =
      arguments.integer(kWidthFlag.name, NetworkShape::kWidthStep, NetworkShape::kWidest, 256);
  if (!width) return width.error();
  const NetworkShape shape(static_cast<int>(*width));
  if (!NetworkShape::is_valid_width(shape.width()))
    return Error{
        fmt::format("--width must be a multiple of {}, not {}", NetworkShape::kWidthStep, *width)};
  if (name == "new") return std::make_shared<const Network>(Model::untrained(shape).quantised());
  auto network = name == "built-in" ? Network::built_in() : Network::load(std::string(name));
  if (!network || !arguments.has(kWidthFlag.name)) return network;
  if (const int own = (*network)->shape().width(); own > shape.width())
    return Error{fmt::format("--width can't make a network narrower, and this one has {}", own)};
  return std::make_shared<const Network>(Model::of(**network).widened(shape.width()).quantised());
}

Result<PlayPlan> play_plan_from(const Arguments& arguments) {
  PlayPlan plan;
  Status status = set_seed_and_threads(plan, arguments);
  if (status)
    status = assign(plan.samples, arguments.integer(kSamplesFlag.name, 1, INT64_MAX, 5'000'000));
  if (status) status = assign(plan.nodes, arguments.integer(kNodesFlag.name, 10, kMostNodes, 1000));
  if (status) status = open_tables(plan.nets_and_tables, arguments);
  if (!status) return status.error();
  return plan;
}

Result<TrainingPlan> training_plan_from(const Arguments& arguments) {
  TrainingPlan plan;
  Status status = set_seed_and_threads(plan, arguments);
  if (status) status = assign(plan.epochs, arguments.integer(kEpochsFlag.name, 1, 10'000, 3));
  if (!status) return status.error();
  return plan;
}

Result<TuningPlan> tuning_plan_from(const Arguments& arguments) {
  TuningPlan plan;
  Status status = set_seed_and_threads(plan, arguments);
  if (status) status = assign(plan.pairs, arguments.integer("pairs", 1, 100'000'000, 20'000));
  if (status)
    status = assign(plan.nodes, arguments.integer(kNodesFlag.name, 10, kMostNodes, 20'000));
  if (!status) return status.error();
  return plan;
}

Result<MatchPlan> match_plan_from(const Arguments& arguments) {
  MatchPlan plan;
  Status status = set_seed_and_threads(plan, arguments);
  if (status)
    status = assign(plan.most_games, arguments.integer(kGamesFlag.name, 2, 10'000'000, 4000));
  if (status)
    status = assign(plan.nodes, arguments.integer(kTestNodesFlag.name, 10, kMostNodes, 4000));
  if (!status) return status.error();
  return plan;
}

Result<CostPlan> cost_plan_from(const Arguments& arguments) {
  CostPlan plan{arguments.operands(), {}};
  Status status = set_seed_and_threads(plan, arguments);
  if (status) status = assign(plan.rounds, arguments.integer(kRoundsFlag.name, 1, 60'000, 50));
  if (status)
    status = assign(plan.labels, arguments.integer(kLabelsFlag.name, 100, 5'000'000, 150'000));
  if (status)
    status = assign(plan.nets_and_tables.costs,
                    cost_network_named(arguments.value("network").value_or("built-in")));
  if (status) status = open_tables(plan.nets_and_tables, arguments);
  if (!status) return status.error();
  return plan;
}

std::string samples_report(const std::string& path, std::uint64_t samples, bool as_json) {
  if (as_json) return json_text({{"file", path}, {"samples", samples}});
  return fmt::format("{} holds {} samples", quote_path(path), samples);
}

std::string epoch_report(const EpochReport& epoch, bool as_json) {
  const bool has_trained = epoch.training.samples > 0;
  if (as_json) {
    return json_text({{"epoch", epoch.epoch},
                      {"validation_loss", epoch.validation.mean()},
                      {"training_loss", has_trained ? Json(epoch.training.mean()) : Json()}});
  }
  return fmt::format(
      "Epoch {}: validation loss {:.5f}{}", epoch.epoch, epoch.validation.mean(),
      has_trained ? fmt::format(", training loss {:.5f}", epoch.training.mean()) : "");
}

std::string round_report(const RoundReport& round, bool as_json) {
  if (as_json) return json_text({{"round", round.round}, {"loss", round.unseen.mean()}});
  return fmt::format("Round {}: loss {:.3f}", round.round, round.unseen.mean());
}

std::string match_report(const MatchResult& result, bool as_json) {
  const match::Tally& tally = result.tally;
  const std::optional<double> elo = tally.elo();
  const std::optional<double> error = tally.elo_error();
  if (as_json) {
    return json_text({{"wins", tally.wins},
                      {"losses", tally.losses},
                      {"draws", tally.draws},
                      {"elo", elo ? Json(*elo) : Json()},
                      {"elo_error", error ? Json(*error) : Json()},
                      {"stronger", result.is_won()}});
  }
  const char* doubt = result.verdict() == "H0" ? "not stronger" : "undecided";
  return fmt::format("Won {}, lost {}, drew {}{}: {}", tally.wins, tally.losses, tally.draws,
                     elo && error ? fmt::format(", Elo {:+.0f} +/- {:.0f}", *elo, *error) : "",
                     result.is_won() ? "stronger" : doubt);
}

std::string tuning_report(const Shifts& shifts, bool as_json) {
  Json object = {{"pairs", shifts.pairs}};
  std::string text = fmt::format("After {} pairs of games:", shifts.pairs);
  for (std::size_t index = 0; index < tunables().size(); ++index) {
    const Tunable& tunable = tunables()[index];
    object["parameters"][std::string(tunable.name)] = shifts.value(index);
    text += fmt::format("\n  {} = {:.1f} (built in: {})", tunable.name, shifts.value(index),
                        losing::Parameters().*tunable.member);
  }
  return as_json ? json_text(object) : text;
}

std::string promotion_report(int generation, bool promoted, const std::string& best_path,
                             bool as_json) {
  if (as_json)
    return json_text({{"generation", generation}, {"promoted", promoted}, {"best", best_path}});
  return fmt::format("Generation {} {} {}", generation, promoted ? "replaces" : "does not replace",
                     quote_path(best_path));
}

}  // namespace misere::train
