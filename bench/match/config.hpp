#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/match/statistics.hpp"
#include "engine/platform/child_process.hpp"
#include "engine/session/options.hpp"
#include "protocol/cli/command_line.hpp"

namespace misere::match {

struct TimeControl {
  int moves = 0;  // after which the base time is given again; 0 for never
  Milliseconds base{0};
  Milliseconds increment{0};
};

using OptionValues = std::vector<std::pair<std::string, std::string>>;

struct EngineConfig {
  std::string name;
  ChildProcess::Command command{{""}, ChildProcess::Errors::kDropped};
  bool speaks_xboard = false;
  OptionValues options;
  std::string variant;  // its own name for the game, if that differs
  std::optional<TimeControl> clock;
  std::optional<Milliseconds> move_time;
  std::optional<int> depth;
  std::optional<std::int64_t> nodes;
  Milliseconds time_margin{50};
  Milliseconds timeout{60'000};  // for any answer that no clock limits
};

struct Config {
  Settings settings;
  std::vector<EngineConfig> engines;
  std::vector<std::pair<int, int>> pairings;
  std::int64_t games_per_pairing = 2;
  int concurrency = 1;
  std::optional<Sprt> sprt;
  // The same for runs that differ only in length, concurrency or output, and so can go on from
  // each other.
  std::string identity;
};

Result<Config> config_from(const Arguments& arguments);

}  // namespace misere::match
