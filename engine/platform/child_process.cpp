#include "engine/platform/child_process.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

// What all systems share. The rest is in posix/ and windows/.
namespace misere {

Error ChildProcess::start_error(const Command& command, std::error_code problem) {
  return {fmt::format("can't start {}{}: {}", quote(command.arguments.front()),
                      command.directory.empty() ? "" : " in " + quote(command.directory),
                      trim(problem.message()))};
}

ChildProcess::Read ChildProcess::read_line(std::string& line, Clock::time_point deadline) {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos && unread_.size() < kLongestLine) {
    const std::size_t searched = unread_.size();
    const std::optional<Read> obstacle = read_more(deadline);
    if (obstacle == Read::kClosed && !unread_.empty()) break;
    if (obstacle) return *obstacle;
    end = unread_.find('\n', searched);
  }
  line.assign(unread_, 0, end);
  unread_.erase(0, end == std::string::npos ? end : end + 1);
  if (line.ends_with('\r')) line.pop_back();
  return Read::kLine;
}

}  // namespace misere
