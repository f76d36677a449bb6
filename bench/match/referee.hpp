#pragma once

#include "bench/match/driver.hpp"
#include "engine/pgn/game.hpp"

namespace misere::match {

// Plays games one after another, and keeps its engines running between them.
class Referee {
 public:
  Referee(const Config& config, const Surroundings& surroundings)
      : config_(config), surroundings_(surroundings), drivers_(config.engines.size()) {}

  // `engines` is by colour. The game's last comment says how it ended, and a forfeit has the tag
  // Termination. An engine that forfeits is restarted. This may throw Abort.
  pgn::Game play(std::array<int, 2> engines, GameRecord game);

 private:
  Driver& driver(int engine);

  const Config& config_;
  const Surroundings& surroundings_;
  std::vector<std::unique_ptr<Driver>> drivers_;
};

}  // namespace misere::match
