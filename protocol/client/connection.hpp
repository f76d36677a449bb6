#pragma once

#include <functional>
#include <memory>
#include <string>

#include "engine/platform/child_process.hpp"

namespace misere::client {

// Thrown when an engine has failed by its own fault, or gives up.
struct Forfeit {
  enum class Kind { kCrash, kHang, kFlood, kTime, kIllegal, kResignation };

  Kind kind;
  std::string reason;  // follows its name: "crashes"
  std::vector<std::string> last_lines{};
};
// Thrown when the work can't go on: it was set up wrongly, or told to stop.
struct Abort {
  std::string reason;
};

struct SpokenLine {
  std::string_view engine;
  int process;            // numbers the engines in the order of their starts
  bool is_sent;           // to the engine
  std::string_view text;  // what is sent may be several lines
};

// What the program that runs the engines offers them all.
struct Host {
  std::function<bool()> is_stopped{};            // empty for never
  std::function<void(const SpokenLine&)> log{};  // empty for none
  std::function<void(const std::string&)> warn{};
};

// The lines to and from one running engine.
class Connection {
 public:
  Connection(const ChildProcess::Command& command, std::string name, const Host& host);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  // Asks the engine to quit, and kills it if it doesn't.
  ~Connection();

  void send(const std::string& line);
  // Nothing if the deadline passes. A line that is waiting already is never too late.
  std::optional<std::string> try_receive(Clock::time_point deadline);
  std::string receive(Clock::time_point deadline);
  // When the last line went either way.
  Clock::time_point last_exchange() const { return last_exchange_; }

 private:
  std::unique_ptr<ChildProcess> process_;
  std::string name_;
  int number_;
  const Host& host_;
  std::size_t bytes_since_sending_ = 0;
  Clock::time_point last_exchange_ = Clock::now();
  std::vector<std::string> last_lines_;
};

}  // namespace misere::client
