#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"
#include "engine/platform/clock.hpp"

namespace misere {

// Another program, spoken to line by line. It is killed, with its children, when this is destroyed.
class ChildProcess {
 public:
  // What becomes of its standard error.
  enum class Errors { kShown, kRead, kDropped, kAddedToFile };

  struct Command {
    std::vector<std::string> arguments;  // the program first; no shell sees them
    Errors errors = Errors::kDropped;
    std::string directory{};   // where it runs, if not in ours
    std::string error_file{};  // for kAddedToFile; from our directory
  };

  enum class Read { kLine, kTimeout, kClosed };

  // Longer lines are cut into pieces of this size.
  static constexpr std::size_t kLongestLine = 1 << 20;

  // The absolute path of the file that would run for that name: the one in the directory, or else
  // the first on PATH. Empty if there is none.
  static std::string find_program(const std::string& name, const std::string& directory);
  static Result<std::unique_ptr<ChildProcess>> start(const Command& command);

  ~ChildProcess();

  // False if the program has closed its input, or hasn't taken the text by the deadline.
  bool write(std::string_view text, Clock::time_point deadline);
  void close_input();
  Read read_line(std::string& line, Clock::time_point deadline);

  // The exit status, 128 plus the signal that ended it, or nothing if it is still running.
  std::optional<int> wait(Clock::time_point deadline);
  int id() const;

 private:
  struct Events;

  explicit ChildProcess(std::unique_ptr<Events> events);

  std::unique_ptr<Events> events_;
};

}  // namespace misere
