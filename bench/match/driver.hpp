#pragma once

#include <array>
#include <memory>

#include "bench/match/config.hpp"
#include "bench/match/connection.hpp"
#include "engine/games/game_record.hpp"

namespace misere::match {

struct ClockState {
  Clock::duration remaining{};
  Milliseconds increment{};
  int moves_to_go = 0;

  std::int64_t milliseconds() const {
    return std::chrono::duration_cast<Milliseconds>(remaining).count();
  }
};

struct Reply {
  std::string move;   // empty if the engine resigns
  std::string score;  // such as "+0.35/12", if it gave one
};

// Speaks one protocol to one engine. Any call may throw Forfeit or Abort.
class Driver {
 public:
  Driver(const EngineConfig& config, const Surroundings& surroundings)
      : config_(config),
        surroundings_(surroundings),
        connection_(config.command, config.name, surroundings) {}
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  virtual ~Driver() = default;

  // Returns when the engine is ready, so that setting up costs it no time.
  virtual void begin_game(const GameRecord& opening) = 0;
  // `clocks` is by colour.
  virtual Reply think(const GameRecord& game, const std::array<ClockState, 2>& clocks,
                      Clock::time_point deadline) = 0;
  virtual void end_game(std::string_view /*result*/) {}

 protected:
  Clock::time_point answer_deadline() const { return Clock::now() + config_.timeout; }
  Clock::time_point greeting_deadline() const {
    return Clock::now() + std::min(config_.timeout, Milliseconds(10'000));
  }
  void warn_of_option(const std::string& name) const {
    surroundings_.warn(config_.name + " has no option " + quote(name));
  }
  [[noreturn]] void refuse_variant(std::string_view variant) const {
    throw Abort{config_.name + " doesn't play " + std::string(variant) +
                "; variant=NAME gives its own name for the game"};
  }

  const EngineConfig& config_;
  const Surroundings& surroundings_;
  Connection connection_;
};

std::unique_ptr<Driver> start_uci_engine(const EngineConfig& config, Rules rules,
                                         const Surroundings& surroundings);
std::unique_ptr<Driver> start_xboard_engine(const EngineConfig& config, Rules rules,
                                            const Surroundings& surroundings);

}  // namespace misere::match
