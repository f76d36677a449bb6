#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "engine/session/session.hpp"
#include "protocol/command.hpp"

namespace misere {

// Work that may take long. It runs on another thread, gives up when `stop` is set, and returns the
// text to print.
using Job = std::function<Result<std::string>(const std::atomic<bool>& stop)>;

// The commands for people and scripts, which work under either protocol.
class ExtraCommands {
 public:
  explicit ExtraCommands(const Session& session) : session_(session) {}

  // Nothing if the command isn't one of these.
  static std::optional<Timing> timing(const Command& command);
  // Prints the answer and returns no job, or returns the job that will find the answer.
  Result<Job> run(const Command& command);

 private:
  const Session& session_;
};

}  // namespace misere
