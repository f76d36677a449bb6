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
  bool is_hourglass = false;  // the time that one side uses goes to the other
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
  bool ponders = false;
  bool scores_for_white = false;           // and not for the side to move
  std::optional<bool> restarts{};          // after each game; without this, as its protocol needs
  std::vector<std::string> first_lines{};  // are sent before the protocol starts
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

// What an engine has said of its move.
struct Evaluation {
  // As in cutechess-cli's records: "+0.35/12" or "-M3/12".
  std::string text() const;
  // In hundredths of a pawn. A forced result is beyond every estimate.
  std::int64_t points() const;

  std::int64_t score = 0;  // or the moves to the end
  bool is_mate = false;
  std::int64_t depth = 0;
};

struct Reply {
  std::string move;  // empty if the engine resigns
  std::optional<Evaluation> evaluation{};
};

// Speaks one protocol to one engine. Any call may throw Forfeit or Abort.
class EngineClient {
 public:
  static std::unique_ptr<EngineClient> start(const EngineConfig& config, Rules rules,
                                             const Host& host);

  EngineClient(const EngineConfig& config, const Host& host)
      : config_(config), host_(host), connection_(config.command, config.name, host) {
    for (const std::string& line : config.first_lines) connection_.send(line);
  }
  EngineClient(const EngineClient&) = delete;
  EngineClient& operator=(const EngineClient&) = delete;
  virtual ~EngineClient() = default;

  // Returns when the engine is ready, so that setting up costs it no time.
  virtual void begin_game(const GameRecord& opening) = 0;
  // `clocks` is by colour.
  virtual Reply think(const GameRecord& game, const std::array<ClockState, 2>& clocks,
                      Clock::time_point deadline) = 0;
  // After its own move, in a game that goes on.
  virtual void ponder(const GameRecord& /*game*/, const std::array<ClockState, 2>& /*clocks*/) {}
  virtual void end_game(std::string_view result) = 0;
  // Whether the same process can play another game.
  virtual bool is_reusable() const { return true; }
  // What it calls itself; empty if it hasn't said.
  const std::string& own_name() const { return own_name_; }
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
  std::string own_name_;

 private:
  static std::unique_ptr<EngineClient> start_uci(const EngineConfig& config, Rules rules,
                                                 const Host& host);
  static std::unique_ptr<EngineClient> start_xboard(const EngineConfig& config, Rules rules,
                                                    const Host& host);
};

}  // namespace misere::client
