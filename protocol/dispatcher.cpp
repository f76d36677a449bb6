#include "protocol/dispatcher.hpp"

#include <algorithm>

namespace misere {

std::string_view name_and_version() { return "Misere " MISERE_VERSION; }

const ExtraCommand* Dispatcher::extra_for(const Command& command) const {
  const Words arguments = command.arguments();
  const std::string two_words =
      join(std::array{command.name(), arguments.empty() ? "" : arguments[0]});
  const ExtraCommand* extra = find_row(extras_, two_words);
  return extra != nullptr ? extra : find_row(extras_, command.name());
}

bool Dispatcher::chooses_xboard(const Command& command) const {
  return !is_protocol_chosen_ && (command.name() == "xboard" || command.name() == "protover");
}

Timing Dispatcher::timing(const Command& command) const {
  if (chooses_xboard(command)) return Timing::kWhenIdle;
  if (const ExtraCommand* extra = extra_for(command)) return extra->timing;
  return protocol_->timing(command).value_or(Timing::kInTurn);
}

std::optional<Dispatcher::Started> Dispatcher::run(const Command& command) {
  if (chooses_xboard(command)) {
    protocol_ = make_xboard(session_, writer_);
    is_protocol_chosen_ = true;
  }
  is_protocol_chosen_ = is_protocol_chosen_ || command.name() == "uci";

  Status status = Error{"unknown command"};
  if (const ExtraCommand* extra = extra_for(command)) {
    Task task;
    status = assign(task, extra->run(command));
    if (task.job) status = session_.start_job(extra->queue, std::string(command.line()), task.job);
    if (task.job && status) return Started{extra->queue, task.is_open_ended};
  } else if (protocol_->timing(command)) {
    status = protocol_->run(command);
  }
  if (!status) protocol_->report_error(command.line(), status.error());
  return std::nullopt;
}

}  // namespace misere
