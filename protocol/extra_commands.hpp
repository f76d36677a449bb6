#pragma once

#include <memory>
#include <optional>

#include "engine/session/session.hpp"
#include "protocol/command.hpp"
#include "protocol/job_queue.hpp"
#include "protocol/nim/engine_command.hpp"

namespace misere {

// The commands for people and scripts, which work under either protocol.
class ExtraCommands {
 public:
  explicit ExtraCommands(const Session& session) : session_(session) {}

  // Nothing if the command isn't one of these.
  static std::optional<Timing> timing(const Command& command);
  // Prints the answer and returns no job, or returns the job that will find the answer.
  // The jobs of `nim` must run in order, and touch nothing that a search does.
  Result<Job> run(const Command& command);

 private:
  const Session& session_;
  std::shared_ptr<nim::EngineCommand> nim_ = std::make_shared<nim::EngineCommand>();
};

}  // namespace misere
