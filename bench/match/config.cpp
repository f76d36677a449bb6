#include "bench/match/config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "commands/common/flags.hpp"
#include "engine/games/rules.hpp"
#include "engine/platform/path.hpp"

namespace misere::match {
namespace {

constexpr std::int64_t kLargestNumber = 1'000'000'000;

// "40/60", "2+0.02", "1:30+1" or "inf".
Result<std::optional<client::TimeControl>> parse_time_control(std::string_view text) {
  if (text == "inf") return std::optional<client::TimeControl>();
  const Error wrong{fmt::format("tc is written like 2+0.02, 40/60 or 1:30+1, not {}", quote(text))};
  const std::vector<std::string_view> sum = split(text, '+');
  const std::vector<std::string_view> quotient = split(sum[0], '/');
  const std::vector<std::string_view> time = split(quotient.back(), ':');
  if (sum.size() > 2 || quotient.size() > 2 || time.size() > 2) return wrong;
  const auto moves = parse_integer("", quotient.size() == 2 ? quotient[0] : "0", 0, kLargestNumber);
  const auto minutes = parse_integer("", time.size() == 2 ? time[0] : "0", 0, kLargestNumber);
  const auto base = parse_seconds("", time.back());
  const auto increment = parse_seconds("", sum.size() == 2 ? sum[1] : "0");
  if (!moves || !minutes || !base || !increment || *minutes + *base == 0) return wrong;
  return std::optional(client::TimeControl{
      static_cast<int>(*moves), Milliseconds(*minutes * 60'000 + *base), Milliseconds(*increment)});
}

Status set_limit(EngineConfig& engine, std::string_view key, std::string_view value) {
  if (key == "tc") {
    engine.move_time.reset();
    return assign(engine.clock, parse_time_control(value));
  }
  if (key == "st") {
    engine.clock.reset();
    return assign(engine.move_time, parse_seconds(key, value));
  }
  if (key == "depth") return assign(engine.depth, parse_integer(key, value, 1, 1000));
  if (key == "nodes")
    return assign(engine.nodes, parse_integer(key, value, 1, 1000 * kLargestNumber));
  if (key == "timemargin")
    return assign(engine.time_margin, parse_integer(key, value, 0, kLargestNumber));
  if (key == "timeout") return assign(engine.timeout, parse_seconds(key, value));
  return Error{fmt::format("an engine has no setting {}; try --help", quote(key))};
}

Status set(EngineConfig& engine, std::string_view key, std::string_view value) {
  if (key == "cmd") {
    engine.command.arguments[0] = value;
  } else if (key == "arg") {
    engine.command.arguments.emplace_back(value);
  } else if (key == "dir") {
    engine.command.directory = value;
  } else if (key == "name") {
    engine.name = printable(value);
  } else if (key == "variant") {
    engine.variant = value;
  } else if (key == "proto") {
    if (value != "uci" && value != "xboard")
      return Error{"proto must be uci or xboard, not " + quote(value)};
    engine.speaks_xboard = value == "xboard";
  } else if (key.starts_with("option.")) {
    engine.options.emplace_back(key.substr(key.find('.') + 1), value);
  } else {
    return set_limit(engine, key, value);
  }
  return {};
}

Status set_all(EngineConfig& engine, std::string_view settings) {
  if (settings.find_first_of("\r\n") != std::string_view::npos) {
    return Error{"an engine's settings can't hold a line break: " + quote(settings)};
  }
  for (const std::string_view setting : split(settings, ',')) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos)
      return Error{"an engine's settings are written KEY=VALUE, not " + quote(setting)};
    if (Status done = set(engine, trim(setting.substr(0, equals)), setting.substr(equals + 1));
        !done)
      return done;
  }
  return {};
}

// What the flags outside --engine say for every engine.
Result<EngineConfig> common_settings(const Arguments& arguments, Rules rules) {
  EngineConfig engine;
  engine.options = changed_switches(rules);
  for (const auto& [flag, value] : arguments.flags()) {
    Status done;
    if (flag == "each") done = set_all(engine, value);
    if (flag == "tc" || flag == "st" || flag == "depth" || flag == "nodes" || flag == "timeout")
      done = set_limit(engine, flag, value);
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

Status add_engine(Config& config, EngineConfig engine, std::string_view settings) {
  if (Status done = set_all(engine, settings); !done) return done;
  std::vector<std::string>& words = engine.command.arguments;
  if (trim(words[0]).empty())
    return Error{fmt::format("the engine {} needs cmd=PROGRAM", quote(settings))};
  // As in cutechess-cli, a command may carry its arguments.
  std::error_code ignored;
  if (const std::string command = words[0];
      !std::filesystem::exists(path_of(engine.command.directory) / path_of(command), ignored)) {
    const std::vector<std::string_view> parts = split_words(command);
    words.insert(words.erase(words.begin()), parts.begin(), parts.end());
  }
  if (!engine.clock && !engine.move_time && !engine.depth && !engine.nodes) {
    return Error{"give a limit: --tc, --st, --depth or --nodes"};
  }
  if (engine.name.empty()) engine.name = printable(name_of(path_of(words[0]).filename()));
  const auto is_taken = [&engine](const EngineConfig& other) { return other.name == engine.name; };
  while (std::any_of(config.engines.begin(), config.engines.end(), is_taken)) {
    engine.name += fmt::format(" ({})", config.engines.size() + 1);
  }
  config.engines.push_back(std::move(engine));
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
  for (int first = 0; first < (kind == "gauntlet" ? 1 : engines); ++first) {
    for (int second = first + 1; second < engines; ++second)
      config.pairings.emplace_back(first, second);
  }
  if (const auto text = arguments.value("sprt")) {
    if (engines != 2) return Error{"--sprt needs exactly two engines"};
    if (Status read = assign(config.sprt, parse_sprt(*text)); !read) return read;
  }
  const auto games =
      arguments.integer("games", 1, kLargestNumber, config.sprt ? kLargestNumber : 2);
  const auto rounds = arguments.integer("rounds", 1, 1'000'000, 1);
  if (!games || !rounds) return games ? rounds.error() : games.error();
  config.games_per_pairing = *games * *rounds;
  return assign(config.concurrency, arguments.integer("concurrency", 1, kMostThreads, 1));
}

std::string identity_of(const Arguments& arguments) {
  constexpr std::array<std::string_view, 7> kFreeFlags = {"games", "rounds", "concurrency", "pgn",
                                                          "log",   "json",   "sprt"};
  std::vector<std::string> parts;
  std::size_t engine = 0;
  for (const auto& [flag, value] : arguments.flags()) {
    if (std::count(kFreeFlags.begin(), kFreeFlags.end(), flag) > 0) continue;
    parts.push_back(fmt::format("{}{}={}", flag, flag == "engine" ? ++engine : 0, value));
  }
  std::sort(parts.begin(), parts.end());
  std::uint64_t hash = 0;
  for (const char byte : join(parts, "\n")) hash = mix(hash + static_cast<unsigned char>(byte));
  return fmt::format("{:016x}", hash);
}

}  // namespace

Result<Config> config_from(const Arguments& arguments) {
  Config config;
  if (const Status read = assign(config.settings, settings_from(arguments)); !read)
    return read.error();
  const Result<EngineConfig> common = common_settings(arguments, config.settings.rules);
  if (!common) return common.error();
  for (const auto& [flag, value] : arguments.flags()) {
    if (const Status added = flag == "engine" ? add_engine(config, *common, value) : Status();
        !added)
      return added.error();
  }
  if (config.engines.size() < 2)
    return Error{"give at least two engines, each as --engine cmd=PROGRAM; try --help"};
  if (const Status read = set_schedule(arguments, config); !read) return read.error();
  config.identity = identity_of(arguments);
  return config;
}

}  // namespace misere::match
