#include "bench/match/config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "bench/match/start_up.hpp"
#include "commands/common/engine_list.hpp"
#include "commands/common/engine_settings.hpp"
#include "commands/common/flags.hpp"
#include "engine/platform/path.hpp"
#include "engine/rules/rules.hpp"

namespace misere::match {
namespace {

constexpr std::int64_t kLargestNumber = 1'000'000'000;

using EngineSettings = std::vector<std::string>;  // each is KEY=VALUE

std::string_view key_of(std::string_view setting) {
  return trim(setting.substr(0, setting.find('=')));
}

bool is_time_setting(std::string_view setting) {
  return key_of(setting) == "tc" || key_of(setting) == "st";
}

// What the flags outside --engine say for every engine.
EngineSettings common_settings(const Arguments& arguments, Rules rules) {
  EngineSettings settings;
  const auto add_option = [&settings](std::string_view name, std::string_view value) {
    settings.push_back(fmt::format("option.{}={}", name, value));
  };
  for (const auto& [name, value] : changed_switches(rules)) add_option(name, value);
  for (const auto& [flag, value] : arguments.flags()) {
    for (std::string& setting : flag == "each" ? split_engine_settings(value) : EngineSettings())
      settings.push_back(std::move(setting));
    if (flag == "tc" || flag == "st" || flag == "depth" || flag == "nodes" || flag == "timeout")
      settings.push_back(fmt::format("{}={}", flag, value));
    if (flag == "hash" || flag == "threads") add_option(flag == "hash" ? "Hash" : "Threads", value);
    if (flag != "option") continue;
    // The referee gives the variant and the start position itself, and the switches are set above.
    const Option& option = **find_option(value.substr(0, value.find('=')));
    if (!option.is_rule) add_option(option.name, trim(value.substr(value.find('=') + 1)));
  }
  return settings;
}

// Adds what the list of engines says to the config, since the match's identity depends on it.
Status apply_listed_engine(const Arguments& arguments, std::string_view name, EngineConfig& engine,
                           Config& config) {
  std::vector<std::string> given;
  for (const auto& [option, value] : engine.options) given.push_back(option);
  const Result<EngineSettings> listed = listed_settings(arguments, name, given);
  if (!listed) return listed.error();
  config.listed_settings.insert(config.listed_settings.end(), listed->begin(), listed->end());
  const Status applied = apply_engine_settings(engine, *listed);
  if (applied) return {};
  return Error{fmt::format("{} in {}: {}", quote(name), quote_path(engine_list_path(arguments)),
                           applied.error().message())};
}

Result<EngineConfig> engine_from(const Arguments& arguments, const EngineSettings& own,
                                 Config& config) {
  EngineSettings settings = common_settings(arguments, config.settings.rules);
  if (std::any_of(own.begin(), own.end(), is_time_setting)) {
    EngineConfig checked;
    for (const std::string& replaced : settings) {
      if (Status sound =
              is_time_setting(replaced) ? apply_engine_setting(checked, replaced) : Status();
          !sound)
        return sound.error();
    }
    std::erase_if(settings, is_time_setting);
  }
  settings.insert(settings.end(), own.begin(), own.end());
  EngineConfig engine{.reads_multipv = !config.is_like_cutechess};
  bool has_tc = false;
  for (const std::string& setting : settings) {
    has_tc = has_tc || key_of(setting) == "tc";
    const Status applied =
        key_of(setting) == "conf"
            ? apply_listed_engine(arguments,
                                  std::string_view(setting).substr(setting.find('=') + 1), engine,
                                  config)
            : apply_engine_setting(engine, setting);
    if (!applied) return applied.error();
  }
  // As in Cute Chess, tc=inf lifts st too, if that leaves a limit.
  if (has_tc && !engine.clock && (engine.depth || engine.nodes)) engine.move_time.reset();
  const bool has_limit = engine.clock || engine.move_time || engine.depth || engine.nodes;
  if (!has_limit && !arguments.has("suite"))
    return Error{"give a limit: --tc, --st, --depth or --nodes"};
  if (!has_limit) engine.move_time = std::chrono::seconds(1);
  return engine;
}

Status add_engine(Config& config, EngineConfig engine) {
  const std::vector<std::string>& words = engine.command.arguments;
  if (trim(words[0]).empty())
    return Error{fmt::format("engine {} needs cmd=PROGRAM", config.engines.size() + 1)};
  split_engine_command(engine);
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
  std::vector<EngineSettings> own;
  for (const auto& [flag, value] : arguments.flags()) {
    if (flag == "engine") own.push_back(split_engine_settings(value));
    if (flag == "with" && own.empty()) return Error{"--with needs an --engine before it"};
    if (flag == "with") own.back().push_back(value);
  }
  if (own.size() < (arguments.has("suite") ? 1 : 2)) {
    return Error{fmt::format("give at least {}, each as --engine cmd=PROGRAM; try --help",
                             arguments.has("suite") ? "one engine" : "two engines")};
  }
  // A mistake in any of them is found before one is started.
  std::vector<EngineConfig> engines;
  for (const EngineSettings& settings : own) {
    if (Status read = assign(engines.emplace_back(), engine_from(arguments, settings, config));
        !read)
      return read;
  }
  for (EngineConfig& engine : engines) {
    if (Status added = add_engine(config, std::move(engine)); !added) return added;
  }
  return {};
}

Result<Schedule::Policy> parse_policy(std::string_view text) {
  if (text == "default") return Schedule::Policy::kDefault;
  if (text == "encounter") return Schedule::Policy::kEncounter;
  if (text == "round") return Schedule::Policy::kRound;
  return Error{"the policy of the openings must be default, encounter or round, not " +
               quote(text)};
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
  for (const char* flag : {"repeat", "policy", "noswap"}) {
    if (arguments.has(flag) && !is_like_cutechess)
      return Error{fmt::format("--{} needs --cutechess", flag)};
  }
  const std::int64_t usual_games = config.sprt ? kLargestNumber : 2;
  Schedule::Plan plan{.engines = engines,
                      .is_gauntlet = kind == "gauntlet",
                      .swaps_colours = !arguments.has("noswap")};
  Status read = assign(plan.games, arguments.integer("games", 1, kLargestNumber,
                                                     is_like_cutechess ? 1 : usual_games));
  if (read) read = assign(plan.rounds, arguments.integer("rounds", 1, 1'000'000, 1));
  if (read && is_like_cutechess)
    read = assign(plan.repeats, arguments.integer("repeat", 1, kLargestNumber, 1));
  if (read) read = assign(config.concurrency, arguments.integer("concurrency", 1, kMostThreads, 1));
  if (read)
    read = assign(config.rating_interval, arguments.integer("ratinginterval", 0, kLargestNumber,
                                                            is_like_cutechess ? 0 : 50));
  if (read) read = assign(plan.policy, parse_policy(arguments.value("policy").value_or("default")));
  if (read) read = assign(config.pause, arguments.integer("wait", 0, kLargestNumber, 0));
  if (read) config.schedule = Schedule(plan);
  return read;
}

std::string identity_of(const Arguments& arguments, const Config& config) {
  constexpr std::array<std::string_view, 15> kFreeFlags = {
      "games", "rounds", "concurrency",    "pgn",        "log",
      "json",  "sprt",   "ratinginterval", "no-recover", "no-scores",
      "force", "epdout", "debug",          "wait",       "engine-list"};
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
  parts.insert(parts.end(), config.listed_settings.begin(), config.listed_settings.end());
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
  config.prints_json = arguments.has("json");
  config.shows_talk = arguments.has("debug");
  config.event = arguments.value("event").value_or(Config::kUsualEvent);
  config.site = arguments.value("site").value_or("?");
  Status read = assign(config.settings, settings_from(arguments));
  if (read) read = assign(config.adjudication, Adjudication::from(arguments, config.settings));
  if (read) read = add_engines(arguments, config);
  if (read) read = set_schedule(arguments, config);
  if (!read) return read.error();
  config.identity = identity_of(arguments, config);
  return config;
}

Arguments with_engines_inputs(Arguments arguments, const Config& config) {
  for (const EngineConfig& engine : config.engines) {
    std::vector<std::string> words = engine.command.arguments;
    for (const auto& [name, value] : engine.options) words.push_back(value);
    for (std::string& word : words)
      word = name_of(path_of(engine.command.directory) / path_of(word));
    arguments.add_inputs(words);
  }
  for (const std::vector<EngineFile>& files : config.engine_files) {
    for (const EngineFile& file : files) arguments.add_inputs({file.path});
  }
  if (!config.listed_settings.empty()) arguments.add_inputs({engine_list_path(arguments)});
  return arguments;
}

}  // namespace misere::match
