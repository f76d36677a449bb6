#pragma once

#include "protocol/protocol.hpp"

namespace misere {

// What an extra command has left to do, if anything.
struct Task {
  Session::Job job{};
  bool is_open_ended = false;  // it may never end unless it is stopped
};

// The commands for people and scripts, which work under either protocol.
struct ExtraCommand {
  std::string_view name;  // one word, or two as in "go perft"
  Timing timing;
  // Sends the answer and returns no job, or returns the job that will find the answer.
  std::function<Result<Task>(const Command&)> run;
  JobQueue queue = JobQueue::kForeground;
};

// Decides who runs each command: an extra command, or the protocol that the first words chose.
class Dispatcher {
 public:
  Dispatcher(Session& session, LineWriter writer, std::vector<ExtraCommand> extras)
      : session_(session),
        writer_(writer),
        extras_(std::move(extras)),
        protocol_(make_uci(session, writer)) {}

  struct Started {
    JobQueue queue;
    bool is_open_ended;
  };

  Protocol& protocol() const { return *protocol_; }
  Timing timing(const Command& command) const;
  // Reports any error. Tells of the job that the command has started, if it has.
  std::optional<Started> run(const Command& command);

 private:
  const ExtraCommand* extra_for(const Command& command) const;
  bool chooses_xboard(const Command& command) const;

  Session& session_;
  LineWriter writer_;
  std::vector<ExtraCommand> extras_;
  std::unique_ptr<Protocol> protocol_;  // UCI until one is chosen
  bool is_protocol_chosen_ = false;
};

}  // namespace misere
