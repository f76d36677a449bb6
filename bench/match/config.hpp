#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/match/adjudicator.hpp"
#include "bench/match/engine_files.hpp"
#include "bench/match/schedule.hpp"
#include "bench/match/statistics.hpp"
#include "commands/common/command_line.hpp"
#include "engine/session/options.hpp"

namespace misere::match {

using client::EngineConfig;

struct Config {
  static constexpr std::string_view kUsualEvent = "misere-match";

  Settings settings;
  std::vector<EngineConfig> engines;
  std::vector<std::vector<EngineFile>> engine_files;  // by engine
  // Where the two differ, it schedules, judges and reports as cutechess-cli does.
  bool is_like_cutechess = false;
  Schedule schedule;
  Adjudication adjudication;
  int concurrency = 1;
  std::optional<Sprt> sprt;
  bool recovers = true;              // from an engine that crashes or hangs
  std::int64_t rating_interval = 0;  // in games; 0 for only at the end
  bool records_scores = true;
  std::string event;
  std::string site;
  // The same for runs that differ only in length, concurrency or output, and so can go on from
  // each other if the engines' files are the same.
  std::string identity;
};

Result<Config> config_from(const Arguments& arguments);

}  // namespace misere::match
