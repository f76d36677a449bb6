#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <variant>

#include "engine/session/session.hpp"

namespace misere {

struct InputLine {
  std::string text;
  bool too_long = false;
};
struct EndOfInput {};
class JobQueue;
// The text that a job has produced, or why it failed.
struct JobResult {
  JobQueue* queue;
  std::string command;
  Result<std::string> text;
};

using EngineMessage = std::variant<SearchEvent, JobResult>;
using InputMessage = std::variant<InputLine, EndOfInput>;

// Everything that other threads tell the engine loop. Since only the loop acts on it, the protocols
// need no locks. News from the engine goes ahead of input, so answers keep their order.
class Inbox {
 public:
  // Blocks while the loop is far behind.
  void post_input(InputMessage message);
  void post_news(EngineMessage message);

  std::variant<EngineMessage, InputMessage> take();
  std::optional<EngineMessage> take_news(Clock::time_point deadline);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<InputMessage> input_;
  std::deque<EngineMessage> news_;
};

// Posts the lines of standard input, and then EndOfInput.
void read_standard_input(Inbox& inbox);

inline constexpr std::size_t kLongestCommand = 4 << 20;

}  // namespace misere
