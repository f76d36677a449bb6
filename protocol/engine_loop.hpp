#pragma once

#include <streambuf>

#include "protocol/dispatcher.hpp"

namespace misere {

inline constexpr std::size_t kLongestCommand = 4 << 20;

// Starts a thread that posts each line to the queue, and then the end. It may outlive the caller,
// and so must the input.
Status start_reading(std::streambuf& input, const std::shared_ptr<EventQueue>& events);

// Speaks UCI or XBoard, until `quit` or the end of the input.
void run_engine_loop(Session& session, LineWriter writer, std::vector<ExtraCommand> extras);

}  // namespace misere
