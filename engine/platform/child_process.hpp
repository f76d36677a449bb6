#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "engine/core/result.hpp"
#include "engine/platform/clock.hpp"

namespace misere {

// Another program, spoken to line by line. It is killed, with its children, when this is destroyed.
class ChildProcess {
 public:
  // What becomes of its standard error.
  enum class Errors { kShown, kRead, kDropped };

  struct Command {
    std::vector<std::string> arguments;  // the program first; no shell sees them
    Errors errors = Errors::kShown;
    std::string directory{};  // where it runs, if not in ours
  };

  enum class Read { kLine, kTimeout, kClosed };

  // Longer lines are cut into pieces of this size.
  static constexpr std::size_t kLongestLine = 1 << 20;

  // The absolute path of the file that would run for that name: the one in the directory, or else
  // the first on PATH. Empty if there is none.
  static std::string find_program(const std::string& name, const std::string& directory);
  static Result<std::unique_ptr<ChildProcess>> start(const Command& command);

  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // False if the program has closed its input, or hasn't taken the text by the deadline.
  bool write(std::string_view text, Clock::time_point deadline);
  void close_input();
  Read read_line(std::string& line, Clock::time_point deadline);

  // The exit status, 128 plus the signal that ended it, or nothing if it is still running.
  std::optional<int> wait(Clock::time_point deadline);
  int id() const { return id_; }

 private:
#ifdef _WIN32
  using Handle = void*;
  Handle process_ = nullptr;
  Handle job_ = nullptr;
#else
  using Handle = int;
#endif

  ChildProcess(int id, Handle input, Handle output) : id_(id), input_(input), output_(output) {}

  static Error start_error(const Command& command, std::error_code problem);
  // Adds to the unread text, or says why it can't.
  std::optional<Read> read_more(Clock::time_point deadline);

  int id_;
  Handle input_;
  Handle output_;
  std::string unread_;
};

}  // namespace misere
