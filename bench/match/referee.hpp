#pragma once

#include "bench/match/config.hpp"
#include "bench/match/game_clock.hpp"
#include "engine/pgn/game.hpp"

namespace misere::match {

using client::EngineClient;
using client::Host;

struct PlayedGame {
  pgn::Game record;
  std::string ending{};
  bool has_failed_engine = false;  // one that crashed or hung
};

inline constexpr std::string_view kAdjudicated = "adjudication";

// These two throw Forfeit. An engine that is past its time is told to stop, which tells slow from
// hung. `await_reply` listens to it until a deadline.
client::Reply await_move(
    EngineClient& player, const GameClock& clock, Clock::time_point start,
    const std::function<std::optional<client::Reply>(Clock::time_point)>& await_reply);
Move legal_move_of(const client::Reply& reply, const GameRecord& game);

// Plays games one after another, and keeps its engines running between them.
class Referee {
 public:
  Referee(const Config& config, const Host& host)
      : config_(config), host_(host), clients_(config.engines.size()) {}

  // `engines` is by colour. The game's last comment says how it ended, and a forfeit or an
  // adjudication has the tag Termination. An engine that forfeits is restarted. This may throw
  // Abort.
  PlayedGame play(std::array<int, 2> engines, GameRecord opening);

 private:
  EngineClient& begin_game(int engine, const GameRecord& opening, Color side);
  void end_game(int engine, std::string_view result);

  const Config& config_;
  const Host& host_;
  std::vector<std::unique_ptr<EngineClient>> clients_;
};

}  // namespace misere::match
