#pragma once

#include <array>
#include <memory>

#include "engine/games/game_record.hpp"
#include "engine/perft/perft.hpp"
#include "protocol/client/connection.hpp"
#include "protocol/client/declared_option.hpp"
#include "protocol/client/evaluation.hpp"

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
  ChildProcess::Command command{{""}};
  bool speaks_xboard = false;
  OptionValues options{};
  bool needs_options = false;  // one that it doesn't offer is an error, and not a warning
  std::string variant{};       // its own name for the game, if that differs
  std::optional<TimeControl> clock{};
  std::optional<Milliseconds> move_time{};  // beside a clock, that limits only the first move
  std::optional<int> depth{};
  std::optional<std::int64_t> nodes{};
  bool ponders = false;
  bool debugs = false;                     // over UCI it is sent `debug on`
  bool scores_for_white = false;           // and not for the side to move
  bool reads_multipv = true;               // over XBoard, whose lines have no rank
  std::optional<bool> restarts{};          // after each game; without this, as its protocol needs
  std::vector<std::string> first_lines{};  // are sent before the protocol starts
  Milliseconds time_margin{50};
  std::optional<Milliseconds> timeout{};  // for any answer that no clock limits
};

struct ClockState {
  Milliseconds remaining{};  // below 0 within the margin
  Milliseconds increment{};
  int moves_to_go = 0;
};

using Clocks = std::array<ClockState, 2>;  // by colour

struct Reply {
  std::string move;
  Evaluation evaluation{};
  bool claims_draw = false;  // by this move
};

inline Forfeit false_claim() { return {Forfeit::Kind::kIllegal, "claims a false result"}; }

// In coordinates or in SAN, whatever the protocol.
Result<Move> engine_move(const AnyPosition& position, std::string_view text);

// As UCI gives a game.
std::string position_command(const GameRecord& game);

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

  virtual void begin_game(const GameRecord& opening, Color side) = 0;

  // Returns when the engine is ready to think, so that getting there costs it no time.
  virtual void prepare(const GameRecord& game) = 0;
  virtual void go(const GameRecord& game, const Clocks& clocks) = 0;
  // Nothing if it is still thinking at the deadline. The listener gets its latest thought after
  // each line.
  std::optional<Reply> await_reply(Clock::time_point deadline,
                                   const std::function<void(const Evaluation&)>& listener = {});
  // Asks for the move at once.
  virtual void stop() = 0;
  // When one that has been told to stop counts as hung. Whatever it says puts that off.
  Clock::time_point stall_deadline(Clock::time_point stopped) const;

  // After its own move, in a game that goes on.
  virtual void ponder(const GameRecord& /*game*/, const Clocks& /*clocks*/) {}
  // Reads what it has said out of turn, without waiting for more, and not past the deadline.
  void listen(Clock::time_point deadline = Clock::time_point::max());

  virtual void end_game(std::string_view result) = 0;
  // Whether the same process can play another game.
  virtual bool is_reusable() const { return true; }
  // What it calls itself; empty if it hasn't said.
  const std::string& own_name() const { return own_name_; }
  // Needs an engine that answers `go perft N` as Stockfish does.
  virtual PerftCounts perft(const GameRecord& game, int depth);

 protected:
  // A line in its own turn, which may be its move.
  virtual std::optional<Reply> read_thinking(Words words) = 0;
  // A line at any other time in a game.
  virtual void overhear(Words words) = 0;

  Milliseconds patience() const { return config_.timeout.value_or(std::chrono::seconds(60)); }
  Clock::time_point answer_deadline() const { return Clock::now() + patience(); }
  Clock::time_point deadline_within(Milliseconds most) const {
    return Clock::now() + std::min(patience(), most);
  }
  // Null if it declares none of that name.
  const DeclaredOption* declared(std::string_view name) const;
  // Whether it has the option and takes the value. If not, that is a warning or an error.
  bool check_option(const std::string& name, const std::string& value) const;
  [[noreturn]] void refuse_variant(const std::string& variant) const;

  const EngineConfig& config_;
  const Host& host_;
  Connection connection_;
  std::string own_name_;
  std::vector<DeclaredOption> options_;
  Evaluation evaluation_;  // the latest of this turn

 private:
  static std::unique_ptr<EngineClient> start_uci(const EngineConfig& config, Rules rules,
                                                 const Host& host);
  static std::unique_ptr<EngineClient> start_xboard(const EngineConfig& config, Rules rules,
                                                    const Host& host);
};

}  // namespace misere::client
