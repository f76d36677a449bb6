#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/match/statistics.hpp"
#include "commands/common/command_line.hpp"
#include "engine/session/options.hpp"
#include "protocol/client/engine_client.hpp"

namespace misere::match {

using client::EngineConfig;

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
