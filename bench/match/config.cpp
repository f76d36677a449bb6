#include "bench/match/config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "bench/match/start_up.hpp"
#include "commands/common/engine_settings.hpp"
#include "commands/common/flags.hpp"
#include "engine/platform/path.hpp"
#include "engine/rules/rules.hpp"

namespace misere::match {
namespace {

constexpr std::int64_t kLargestNumber = 1'000'000'000;

// What the flags outside --engine say for every engine.
Result<EngineConfig> common_settings(const Arguments& arguments, Rules rules) {
  EngineConfig engine;
  engine.options = changed_switches(rules);
  engine.reads_multipv = !arguments.has("cutechess");
  for (const auto& [flag, value] : arguments.flags()) {
    Status done;
    if (flag == "each") done = apply_engine_settings(engine, value);
    if (flag == "tc" || flag == "st" || flag == "depth" || flag == "nodes" || flag == "timeout")
      done = apply_engine_setting(engine, fmt::format("{}={}", flag, value));
    if (!done) return done.error();
    if (flag == "hash" || flag == "threads")
      engine.options.emplace_back(flag == "hash" ? "Hash" : "Threads", value);
    if (flag != "option") continue;
    // The referee gives the variant and the start position itself, and the switches are set above.
    const Option& option = **find_option(value.substr(0, value.find('=')));
    if (!option.is_rule)
      engine.options.emplace_back(option.name, trim(value.substr(value.find('=') + 1)));
  }
  return engine;
}

// The `tc` and the `st` that are given at one level: for all engines, or for one.
struct TimeSettings {
  void note(std::string_view key, std::string_view value) {
    if (key == "tc") clock = value;
    if (key == "st") move_time = value;
  }

  void note(Words settings) {
    for (const std::string_view setting : settings) {
      const std::size_t equals = setting.find('=');
      if (equals != std::string_view::npos)
        note(trim(setting.substr(0, equals)), setting.substr(equals + 1));
    }
  }

  // One alone replaces the other. Together, in either order, they mean what they do in Cute Chess.
  Status apply_both(EngineConfig& engine) const {
    if (clock.empty() || move_time.empty()) return {};
    EngineConfig clocked;
    Status applied = apply_engine_setting(clocked, fmt::format("tc={}", clock));
    if (applied) applied = apply_engine_setting(engine, fmt::format("st={}", move_time));
    engine.clock = clocked.clock;
    if (!engine.clock && (engine.depth || engine.nodes)) engine.move_time.reset();
    return applied;
  }

  std::string_view clock{};
  std::string_view move_time{};
};

Status combine_time_settings(const Arguments& arguments, std::vector<EngineConfig>& engines) {
  TimeSettings common;
  std::vector<TimeSettings> own;
  for (const auto& [flag, value] : arguments.flags()) {
    common.note(flag, value);
    if (flag == "each") common.note(split(value, ','));
    if (flag == "engine") own.emplace_back().note(split(value, ','));
    if (flag == "with") own.back().note(std::array{std::string_view(value)});
  }
  for (std::size_t at = 0; at < engines.size(); ++at) {
    const bool has_own = !own[at].clock.empty() || !own[at].move_time.empty();
    if (Status applied = (has_own ? own[at] : common).apply_both(engines[at]); !applied)
      return applied;
  }
  return {};
}

Status add_engine(Config& config, EngineConfig engine) {
  const std::vector<std::string>& words = engine.command.arguments;
  if (trim(words[0]).empty())
    return Error{fmt::format("engine {} needs cmd=PROGRAM", config.engines.size() + 1)};
  split_engine_command(engine);
  if (!engine.clock && !engine.move_time && !engine.depth && !engine.nodes) {
    return Error{"give a limit: --tc, --st, --depth or --nodes"};
  }
  // cutechess-cli lets an engine name itself.
  if (engine.name.empty() && config.is_like_cutechess) {
    if (Status asked = assign(engine.name, own_name_of(engine, config.settings.rules)); !asked)
      return asked;
  }
  if (engine.name.empty()) engine.name = printable(name_of(path_of(words[0]).filename()));
  const auto is_taken = [&engine](const EngineConfig& other) { return other.name == engine.name; };
  while (!config.is_like_cutechess &&
         std::any_of(config.engines.begin(), config.engines.end(), is_taken)) {
    engine.name += fmt::format(" ({})", config.engines.size() + 1);
  }
  config.engine_files.push_back(files_named_by(engine));
  config.engines.push_back(std::move(engine));
  return {};
}

Status add_engines(const Arguments& arguments, Config& config) {
  const Result<EngineConfig> common = common_settings(arguments, config.settings.rules);
  if (!common) return common.error();
  std::vector<EngineConfig> engines;
  for (const auto& [flag, value] : arguments.flags()) {
    Status read;
    if (flag == "engine") read = apply_engine_settings(engines.emplace_back(*common), value);
    if (flag == "with")
      read = engines.empty() ? Error{"--with needs an --engine before it"}
                             : apply_engine_setting(engines.back(), value);
    if (!read) return read;
  }
  if (engines.size() < 2)
    return Error{"give at least two engines, each as --engine cmd=PROGRAM; try --help"};
  if (Status combined = combine_time_settings(arguments, engines); !combined) return combined;
  for (EngineConfig& engine : engines) {
    if (Status added = add_engine(config, std::move(engine)); !added) return added;
  }
  return {};
}

Result<Sprt> parse_sprt(std::string_view text) {
  const Error wrong{
      "--sprt is ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, with ELO0 the smaller, Elo within 1000 and "
      "chances under 0.5, not " +
      quote(text)};
  std::vector<double> numbers;
  for (const std::string_view field : split(text, ',')) {
    const std::string digits(trim(field));
    char* end = nullptr;
    numbers.push_back(std::strtod(digits.c_str(), &end));
    if (digits.empty() || *end != '\0') return wrong;
  }
  if (numbers.size() != 2 && numbers.size() != 4) return wrong;
  numbers.resize(4, Sprt().alpha);
  const Sprt test{numbers[0], numbers[1], numbers[2], numbers[3]};
  const bool sound = -1000 <= test.elo0 && test.elo0 < test.elo1 && test.elo1 <= 1000 &&
                     test.alpha > 0 && test.alpha < 0.5 && test.beta > 0 && test.beta < 0.5;
  return sound ? Result<Sprt>(test) : wrong;
}

Status set_schedule(const Arguments& arguments, Config& config) {
  const std::string_view kind = arguments.value("tournament").value_or("round-robin");
  if (kind != "round-robin" && kind != "gauntlet")
    return Error{"--tournament must be round-robin or gauntlet, not " + quote(kind)};
  const auto engines = static_cast<int>(config.engines.size());
  if (const auto text = arguments.value("sprt")) {
    if (engines != 2) return Error{"--sprt needs exactly two engines"};
    if (Status read = assign(config.sprt, parse_sprt(*text)); !read) return read;
  }
  const bool is_like_cutechess = config.is_like_cutechess;
  if (arguments.has("repeat") && !is_like_cutechess) return Error{"--repeat needs --cutechess"};
  const std::int64_t usual_games = config.sprt ? kLargestNumber : 2;
  Schedule::Plan plan{engines, kind == "gauntlet"};
  Status read = assign(plan.games, arguments.integer("games", 1, kLargestNumber,
                                                     is_like_cutechess ? 1 : usual_games));
  if (read) read = assign(plan.rounds, arguments.integer("rounds", 1, 1'000'000, 1));
  if (read && is_like_cutechess)
    read = assign(plan.repeats, arguments.integer("repeat", 1, kLargestNumber, 1));
  if (read) read = assign(config.concurrency, arguments.integer("concurrency", 1, kMostThreads, 1));
  if (read)
    read = assign(config.rating_interval, arguments.integer("ratinginterval", 0, kLargestNumber,
                                                            is_like_cutechess ? 0 : 50));
  if (read) config.schedule = Schedule(plan);
  return read;
}

std::string identity_of(const Arguments& arguments) {
  constexpr std::array<std::string_view, 11> kFreeFlags = {
      "games", "rounds",         "concurrency", "pgn",       "log",  "json",
      "sprt",  "ratinginterval", "no-recover",  "no-scores", "force"};
  std::vector<std::string> parts;
  std::size_t engine = 0;
  for (const auto& [flag, value] : arguments.flags()) {
    // In cutechess-cli's schedule the games of an encounter decide who meets when.
    const bool shapes_schedule = flag == "games" && arguments.has("cutechess");
    if (std::count(kFreeFlags.begin(), kFreeFlags.end(), flag) > 0 && !shapes_schedule) continue;
    if (flag == "engine") ++engine;
    parts.push_back(
        fmt::format("{}{}={}", flag, flag == "engine" || flag == "with" ? engine : 0, value));
  }
  std::sort(parts.begin(), parts.end());
  std::uint64_t hash = 0;
  for (const char byte : join(parts, "\n")) hash = mix(hash + static_cast<unsigned char>(byte));
  return fmt::format("{:016x}", hash);
}

}  // namespace

Result<Config> config_from(const Arguments& arguments) {
  Config config;
  config.is_like_cutechess = arguments.has("cutechess");
  config.recovers = !arguments.has("no-recover");
  config.records_scores = !arguments.has("no-scores");
  config.event = arguments.value("event").value_or(Config::kUsualEvent);
  config.site = arguments.value("site").value_or("?");
  Status read = assign(config.settings, settings_from(arguments));
  if (read) read = assign(config.adjudication, Adjudication::from(arguments, config.settings));
  if (read) read = add_engines(arguments, config);
  if (read) read = set_schedule(arguments, config);
  if (!read) return read.error();
  config.identity = identity_of(arguments);
  return config;
}

}  // namespace misere::match
