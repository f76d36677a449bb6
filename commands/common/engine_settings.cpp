#include "commands/common/engine_settings.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <iomanip>
#include <sstream>

#include "engine/core/text.hpp"
#include "engine/platform/path.hpp"

namespace misere {
namespace {

using client::EngineConfig;

constexpr std::int64_t kLargestSetting = 1'000'000'000;

// "[MOVES/][hg][MINUTES:]SECONDS[+INCREMENT]", where the moves may be "inf"; or "inf" alone.
Result<std::optional<client::TimeControl>> parse_time_control(std::string_view text) {
  if (text == "inf") return std::optional<client::TimeControl>();
  const Error wrong{
      fmt::format("tc is written like 2+0.02, 40/60, 1:30+1, hg10 or inf, not {}", quote(text))};
  const std::vector<std::string_view> sum = split(text, '+');
  const std::vector<std::string_view> quotient = split(sum[0], '/');
  const bool is_hourglass = quotient.back().starts_with("hg");
  const std::vector<std::string_view> time =
      split(quotient.back().substr(is_hourglass ? 2 : 0), ':');
  if (sum.size() > 2 || quotient.size() > 2 || time.size() > 2) return wrong;
  const bool has_moves = quotient.size() == 2 && quotient[0] != "inf";
  const auto moves = parse_integer("", has_moves ? quotient[0] : "0", 0, kLargestSetting);
  const auto minutes = parse_seconds("", time.size() == 2 ? time[0] : "0");
  const auto seconds = parse_seconds("", time.back());
  const auto increment = parse_seconds("", sum.size() == 2 ? sum[1] : "0");
  if (!moves || !minutes || !seconds || !increment || *minutes + *seconds + *increment == 0)
    return wrong;
  if (is_hourglass && *moves + *increment > 0) return wrong;
  return std::optional(client::TimeControl{static_cast<int>(*moves),
                                           Milliseconds(60 * *minutes + *seconds),
                                           Milliseconds(*increment), is_hourglass});
}

Status set_limit(EngineConfig& engine, std::string_view key, std::string_view value) {
  if (key == "tc") return assign(engine.clock, parse_time_control(value));
  if (key == "st") return assign(engine.move_time, parse_seconds(key, value));
  if (key == "depth") return assign(engine.depth, parse_integer(key, value, 1, 1000));
  if (key == "nodes")
    return assign(engine.nodes, parse_integer(key, value, 1, 1000 * kLargestSetting));
  if (key == "timemargin")
    return assign(engine.time_margin, parse_integer(key, value, 0, kLargestSetting));
  if (key == "timeout") return assign(engine.timeout, parse_seconds(key, value));
  return Error{fmt::format("an engine has no setting {}; try --help", quote(key))};
}

Status set_protocol(EngineConfig& engine, std::string_view key, std::string_view value) {
  if (key == "proto") {
    if (value != "uci" && value != "xboard")
      return Error{"proto must be uci or xboard, not " + quote(value)};
    engine.speaks_xboard = value == "xboard";
  } else if (key == "restart") {
    if (value != "auto" && value != "on" && value != "off")
      return Error{"restart must be auto, on or off, not " + quote(value)};
    engine.restarts = value == "auto" ? std::nullopt : std::optional(value == "on");
  } else if (key == "initstr") {
    std::string lines(value);
    for (std::size_t at = 0; (at = lines.find("\\n", at)) != std::string::npos;)
      lines.replace(at, 2, "\n");
    engine.first_lines.push_back(lines);
  } else {
    return set_limit(engine, key, value);
  }
  return {};
}

bool* switch_named(EngineConfig& engine, std::string_view name) {
  if (name == "debug") return &engine.debugs;
  if (name == "ponder") return &engine.ponders;
  return name == "whitepov" ? &engine.scores_for_white : nullptr;
}

}  // namespace

Status apply_engine_setting(EngineConfig& engine, std::string_view setting) {
  if (setting.find_first_of("\r\n") != std::string_view::npos)
    return Error{"an engine's settings can't hold a line break: " + quote(setting)};
  const std::size_t equals = setting.find('=');
  const std::string_view key = trim(setting.substr(0, equals));
  const std::string_view value =
      equals == std::string_view::npos ? "true" : setting.substr(equals + 1);
  if (bool* is_on = switch_named(engine, key)) {
    if (value != "true" && value != "false")
      return Error{fmt::format("{} must be true or false, not {}", key, quote(value))};
    *is_on = value == "true";
  } else if (equals == std::string_view::npos) {
    return Error{fmt::format("an engine has no switch {}; its settings are written KEY=VALUE",
                             quote(setting))};
  } else if (key == "cmd") {
    engine.command.arguments[0] = value;
  } else if (key == "arg") {
    engine.command.arguments.emplace_back(value);
  } else if (key == "dir") {
    engine.command.directory = value;
  } else if (key == "stderr") {
    if (value.empty()) return Error{"stderr needs the name of a file"};
    engine.command.errors = ChildProcess::Errors::kAddedToFile;
    engine.command.error_file = value;
  } else if (key == "name") {
    engine.name = printable(value);
  } else if (key == "variant") {
    engine.variant = value;
  } else if (key.starts_with("option.")) {
    engine.options.emplace_back(key.substr(key.find('.') + 1), value);
  } else {
    return set_protocol(engine, key, value);
  }
  return {};
}

std::vector<std::string> split_engine_settings(std::string_view settings) {
  EngineConfig engine;
  std::vector<std::string> whole;
  for (const std::string_view part : split(settings, ',')) {
    const std::string_view key = trim(part.substr(0, part.find('=')));
    const bool is_setting =
        (key.size() < trim(part).size() && key.find_first_of("/\\") == std::string_view::npos) ||
        switch_named(engine, key) != nullptr;
    if (whole.empty() || is_setting) {
      whole.emplace_back(part);
    } else {
      whole.back().append(",").append(part);
    }
  }
  return whole;
}

Status apply_engine_settings(EngineConfig& engine, const std::vector<std::string>& settings) {
  for (const std::string& setting : settings) {
    if (Status applied = apply_engine_setting(engine, setting); !applied) return applied;
  }
  return {};
}

void split_engine_command(EngineConfig& engine) {
  std::vector<std::string>& words = engine.command.arguments;
  std::error_code ignored;
  if (std::filesystem::exists(path_of(engine.command.directory) / path_of(words[0]), ignored))
    return;
  std::istringstream command(words[0]);
  std::vector<std::string> parts;
  // No escapes, since a path on Windows has backslashes.
  for (std::string word;
       command >> std::ws, command >> std::quoted(word, command.peek() == '\'' ? '\'' : '"', '\0');)
    parts.push_back(word);
  if (!parts.empty()) words.insert(words.erase(words.begin()), parts.begin(), parts.end());
}

}  // namespace misere
