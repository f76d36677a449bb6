#pragma once

#include <array>
#include <memory>

#include "engine/games/game_record.hpp"
#include "engine/perft/perft.hpp"
#include "protocol/client/connection.hpp"

namespace misere::client {

struct TimeControl {
  int moves = 0;  // after which the base time is given again; 0 for never
  Milliseconds base{0};
  Milliseconds increment{0};
};

using OptionValues = std::vector<std::pair<std::string, std::string>>;

struct EngineConfig {
  std::string name{};
  ChildProcess::Command command{{""}, ChildProcess::Errors::kDropped};
  bool speaks_xboard = false;
  OptionValues options{};
  bool needs_options = false;  // one that it doesn't offer is an error, and not a warning
  std::string variant{};       // its own name for the game, if that differs
  std::optional<TimeControl> clock{};
  std::optional<Milliseconds> move_time{};
  std::optional<int> depth{};
  std::optional<std::int64_t> nodes{};
  Milliseconds time_margin{50};
  Milliseconds timeout{60'000};  // for any answer that no clock limits
};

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

// As in cutechess-cli's records: "+0.35/12" or "-M3/12".
std::string reported_score(std::int64_t points_or_moves, bool is_mate, std::int64_t depth);

// Speaks one protocol to one engine. Any call may throw Forfeit or Abort.
class EngineClient {
 public:
  static std::unique_ptr<EngineClient> start(const EngineConfig& config, Rules rules,
                                             const Host& host);

  EngineClient(const EngineConfig& config, const Host& host)
      : config_(config), host_(host), connection_(config.command, config.name, host) {}
  EngineClient(const EngineClient&) = delete;
  EngineClient& operator=(const EngineClient&) = delete;
  virtual ~EngineClient() = default;

  // Returns when the engine is ready, so that setting up costs it no time.
  virtual void begin_game(const GameRecord& opening) = 0;
  // `clocks` is by colour.
  virtual Reply think(const GameRecord& game, const std::array<ClockState, 2>& clocks,
                      Clock::time_point deadline) = 0;
  virtual void end_game(std::string_view /*result*/) {}
  // Needs an engine that answers `go perft N` as Stockfish does.
  virtual PerftCounts perft(const GameRecord& game, int depth);

 protected:
  Clock::time_point answer_deadline() const { return Clock::now() + config_.timeout; }
  Clock::time_point greeting_deadline() const {
    return Clock::now() + std::min(config_.timeout, Milliseconds(10'000));
  }
  void lack_option(const std::string& name, const std::string& value) const;
  [[noreturn]] void refuse_variant(const std::string& variant) const;

  const EngineConfig& config_;
  const Host& host_;
  Connection connection_;

 private:
  static std::unique_ptr<EngineClient> start_uci(const EngineConfig& config, Rules rules,
                                                 const Host& host);
  static std::unique_ptr<EngineClient> start_xboard(const EngineConfig& config, Rules rules,
                                                    const Host& host);
};

}  // namespace misere::client
