#pragma once

#include "bench/match/config.hpp"
#include "engine/pgn/game.hpp"

namespace misere::match {

using client::EngineClient;
using client::Host;

// Plays games one after another, and keeps its engines running between them.
class Referee {
 public:
  Referee(const Config& config, const Host& host)
      : config_(config), host_(host), clients_(config.engines.size()) {}

  // `engines` is by colour. The game's last comment says how it ended, and a forfeit has the tag
  // Termination. An engine that forfeits is restarted. This may throw Abort.
  pgn::Game play(std::array<int, 2> engines, GameRecord game);

 private:
  EngineClient& client_of(int engine);

  const Config& config_;
  const Host& host_;
  std::vector<std::unique_ptr<EngineClient>> clients_;
};

}  // namespace misere::match
