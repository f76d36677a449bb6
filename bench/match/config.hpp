#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/match/adjudicator.hpp"
#include "bench/match/engine_files.hpp"
#include "bench/match/schedule.hpp"
#include "bench/statistics/elo.hpp"
#include "commands/common/command_line.hpp"
#include "engine/session/options.hpp"

namespace misere::match {

using client::EngineConfig;

struct Config {
  static constexpr std::string_view kUsualEvent = "misere-match";

  Settings settings;
  std::vector<EngineConfig> engines;
  std::vector<std::vector<EngineFile>> engine_files;  // by engine
  std::vector<std::string> listed_settings;           // those that conf= has stood for
  // Where the two differ, it schedules, judges and reports as cutechess-cli does.
  bool is_like_cutechess = false;
  Schedule schedule;
  Adjudication adjudication;
  int concurrency = 1;
  std::optional<Sprt> sprt;
  bool recovers = true;              // from an engine that crashes or hangs
  std::int64_t rating_interval = 0;  // in games; 0 for only at the end
  Milliseconds pause{0};             // between two games
  bool records_scores = true;
  bool prints_json = false;
  bool shows_talk = false;  // of the engines
  std::string event;
  std::string site;
  // The same for runs that differ only in length, concurrency or output, and so can go on from
  // each other if the engines' files are the same.
  std::string identity;
};

Result<Config> config_from(const Arguments& arguments);
// So that no output can be a file that an engine needs.
Arguments with_engines_inputs(Arguments arguments, const Config& config);

}  // namespace misere::match
