#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/child_process.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace misere {
namespace {

class Pipe {
 public:
  Pipe() {
    if (pipe(ends_.data()) != 0) return;
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    for (const int end : ends_) {
      if (end >= 0) close(end);
    }
  }

  bool is_open() const { return ends_[0] >= 0; }
  int reader() const { return ends_[0]; }
  int writer() const { return ends_[1]; }
  int release_reader() { return std::exchange(ends_[0], -1); }
  int release_writer() { return std::exchange(ends_[1], -1); }

 private:
  std::array<int, 2> ends_ = {-1, -1};
};

bool wait_until_ready(int descriptor, short events, Clock::time_point deadline) {
  while (true) {
    const auto left = std::chrono::ceil<Milliseconds>(deadline - Clock::now()).count();
    pollfd request{descriptor, events, 0};
    if (poll(&request, 1, static_cast<int>(std::clamp<std::int64_t>(left, 0, 60'000))) > 0) {
      return true;
    }
    if (Clock::now() >= deadline) return false;
  }
}

// Runs between fork and exec, where only async-signal-safe calls are allowed.
[[noreturn]] void become(const ChildProcess::Command& command, char* const* arguments,
                         const Pipe& input, const Pipe& output, const Pipe& failure) {
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  std::signal(SIGPIPE, SIG_DFL);
  dup2(input.reader(), STDIN_FILENO);
  dup2(output.writer(), STDOUT_FILENO);
  if (command.errors == ChildProcess::Errors::kRead) dup2(output.writer(), STDERR_FILENO);
  if (command.errors == ChildProcess::Errors::kDropped)
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  if (command.directory.empty() || chdir(command.directory.c_str()) == 0)
    execvp(arguments[0], arguments);
  const int problem = errno;
  _exit(::write(failure.writer(), &problem, sizeof problem) > 0 ? 127 : 126);
}

}  // namespace

std::string ChildProcess::find_program(const std::string& name, const std::string& directory) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (const fs::path near = fs::path(directory) / name; fs::is_regular_file(near, ignored))
    return fs::absolute(near, ignored);
  if (name.find('/') != std::string::npos) return {};
  const char* folders = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  for (const std::string_view folder : split(folders != nullptr ? folders : "/bin:/usr/bin", ':')) {
    const fs::path file = fs::path(directory) / folder / name;
    if (fs::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0)
      return fs::absolute(file, ignored);
  }
  return {};
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Command& command) {
  const auto failed = [&command](int problem) {
    return start_error(command, {problem, std::generic_category()});
  };
  std::vector<std::string> words = command.arguments;
  if (std::string program = find_program(words[0], command.directory); !program.empty())
    words[0] = std::move(program);
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  // Another thread's fork must not inherit these pipes before they are marked close-on-exec.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  std::signal(SIGPIPE, SIG_IGN);  // a dead child is an error from write(), not our own death
  Pipe input;
  Pipe output;
  Pipe failure;
  if (!input.is_open() || !output.is_open() || !failure.is_open()) return failed(errno);
  const pid_t id = fork();
  if (id < 0) return failed(errno);
  if (id == 0) become(command, arguments.data(), input, output, failure);

  fcntl(input.writer(), F_SETFL, O_NONBLOCK);
  std::unique_ptr<ChildProcess> child(
      new ChildProcess(id, input.release_writer(), output.release_reader()));
  close(failure.release_writer());
  int problem = 0;
  if (read(failure.reader(), &problem, sizeof problem) > 0) return failed(problem);
  return child;
}

ChildProcess::~ChildProcess() {
  close_input();
  close(output_);
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool ChildProcess::write(std::string_view text, Clock::time_point deadline) {
  while (!text.empty()) {
    const ssize_t written = ::write(input_, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if ((errno != EAGAIN && errno != EINTR) ||
               !wait_until_ready(input_, POLLOUT, deadline)) {
      return false;
    }
  }
  return true;
}

void ChildProcess::close_input() {
  if (input_ >= 0) close(std::exchange(input_, -1));
}

std::optional<ChildProcess::Read> ChildProcess::read_more(Clock::time_point deadline) {
  if (!wait_until_ready(output_, POLLIN, deadline)) return Read::kTimeout;
  std::array<char, 4096> buffer{};
  const ssize_t size = read(output_, buffer.data(), buffer.size());
  if (size == 0 || (size < 0 && errno != EINTR)) return Read::kClosed;
  if (size > 0) unread_.append(buffer.data(), static_cast<std::size_t>(size));
  return std::nullopt;
}

std::optional<int> ChildProcess::wait(Clock::time_point deadline) {
  while (true) {
    // The child is left unreaped, so that its id still names its group when that is killed.
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid != 0) return info.si_code == CLD_EXITED ? info.si_status : 128 + info.si_status;
    if (Clock::now() >= deadline) return std::nullopt;
    std::this_thread::sleep_for(Milliseconds(1));
  }
}

}  // namespace misere
