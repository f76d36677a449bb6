#include "engine/platform/child_process.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#include <unistd.h>
#endif

namespace misere {
namespace {

constexpr bool kIsWindows = std::filesystem::path::preferred_separator == '\\';

// libuv doesn't keep Ctrl-C from a child, or end the child's own children. So each gets a group,
// which is killed when this is destroyed.
using Group = std::shared_ptr<void>;

int spawn_in(Group& group, uv_loop_t& loop, uv_process_t& process, uv_process_options_t options) {
#ifdef _WIN32
  SetConsoleCtrlHandler(nullptr, TRUE);  // the child inherits this deafness
  const int problem = uv_spawn(&loop, &process, &options);
  SetConsoleCtrlHandler(nullptr, FALSE);
  if (problem != 0) return problem;
  group.reset(CreateJobObjectW(nullptr, nullptr), CloseHandle);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(group.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(group.get(), process.process_handle);
#else
#ifdef __linux__
  [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, [] {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  });
#else
  options.flags |= UV_PROCESS_DETACHED;
#endif
  std::signal(SIGPIPE, SIG_IGN);  // a dead child is an error from write(), not our own death
  if (const int problem = uv_spawn(&loop, &process, &options); problem != 0) return problem;
  group.reset(&process, [](uv_process_t* leader) { uv_kill(-leader->pid, SIGKILL); });
#endif
  return 0;
}

uv_stream_t* stream_of(uv_pipe_t& pipe) { return reinterpret_cast<uv_stream_t*>(&pipe); }

void close_handle(uv_handle_t* handle, void* /*unused*/ = nullptr) {
  if (uv_is_closing(handle) == 0) uv_close(handle, nullptr);
}

}  // namespace

// Each child has an event loop of its own, which runs only while its owner waits.
struct ChildProcess::Events {
  static Events& of(const auto* handle) { return *static_cast<Events*>(handle->loop->data); }

  // It looks once even if the deadline has passed.
  bool run_until(const auto& is_done, Clock::time_point deadline) {
    for (bool has_time = true; has_time && !is_done(); has_time = Clock::now() < deadline) {
      const auto left = std::chrono::ceil<Milliseconds>(deadline - Clock::now()).count();
      uv_update_time(&loop);
      uv_timer_start(
          &timer, [](uv_timer_t* due) { uv_stop(due->loop); },
          static_cast<std::uint64_t>(std::clamp<std::int64_t>(left, 0, 60'000)), 0);
      uv_run(&loop, UV_RUN_ONCE);
    }
    return is_done();
  }

  // Gives the child's end of a new pipe, or an error code.
  int connect(uv_pipe_t& ours, bool to_child) {
    std::array<uv_file, 2> ends{};
    const int problem =
        uv_pipe(ends.data(), to_child ? 0 : UV_NONBLOCK_PIPE, to_child ? UV_NONBLOCK_PIPE : 0);
    if (problem != 0) return problem;
    uv_pipe_init(&loop, &ours, 0);
    uv_pipe_open(&ours, ends[to_child ? 1 : 0]);
    return ends[to_child ? 0 : 1];
  }

  // Gives a descriptor, or an error code.
  int open_to_add(const std::string& path) {
    uv_fs_t request;
    const int file = uv_fs_open(&loop, &request, path.c_str(),
                                UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_APPEND, 0666, nullptr);
    uv_fs_req_cleanup(&request);
    return file;
  }

  int spawn(const Command& command) {
    std::vector<std::string> words = command.arguments;
    if (std::string program = find_program(words[0], command.directory); !program.empty())
      words[0] = std::move(program);
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t at = 0; at < words.size(); ++at) arguments[at] = words[at].data();

    // Another thread's child must not inherit this one's ends of the pipes.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    std::vector ends = {connect(input, true), connect(output, false)};
    if (command.errors == Errors::kAddedToFile) ends.push_back(open_to_add(command.error_file));
    std::array<uv_stdio_container_t, 3> streams{};
    for (std::size_t at = 0; at < ends.size(); ++at)
      streams[at] = {UV_INHERIT_FD, {.fd = ends[at]}};
    if (command.errors == Errors::kRead) streams[2] = streams[1];
    if (command.errors == Errors::kShown) streams[2] = {UV_INHERIT_FD, {.fd = 2}};
    uv_process_options_t options{};
    options.exit_cb = [](uv_process_t* ended, std::int64_t code, int signal) {
      of(ended).status = signal != 0 ? 128 + signal : static_cast<int>(code);
    };
    options.file = arguments[0];
    options.args = arguments.data();
    options.cwd = command.directory.empty() ? nullptr : command.directory.c_str();
    options.stdio_count = 3;
    options.stdio = streams.data();
    const int worst = *std::min_element(ends.begin(), ends.end());
    const int problem = worst < 0 ? worst : spawn_in(group, loop, process, options);
    for (uv_fs_t request; const int end : ends) uv_fs_close(&loop, &request, end, nullptr);
    return problem;
  }

  Group group;
  uv_loop_t loop{};
  uv_timer_t timer{};
  uv_process_t process{};
  uv_pipe_t input{};
  uv_pipe_t output{};
  std::array<char, 4096> buffer{};
  std::string unread;
  bool is_output_closed = false;
  int writes_under_way = 0;
  bool has_write_failed = false;
  std::optional<int> status;
};

std::string ChildProcess::find_program(const std::string& name, const std::string& directory) {
  namespace fs = std::filesystem;
  std::vector<fs::path> folders = {path_of(directory)};
  if (!path_of(name).has_parent_path()) {
    std::string text(1 << 17, '\0');
    std::size_t size = text.size();
    // Before PATH, Windows looks beside our own program.
    if (kIsWindows && uv_exepath(text.data(), &size) == 0)
      folders.push_back(path_of(text.substr(0, size)).parent_path());
    size = text.size();
    text = uv_os_getenv("PATH", text.data(), &size) == 0 ? text.substr(0, size) : "/bin:/usr/bin";
    for (const std::string_view folder : split(text, kPathSeparator))
      folders.push_back(path_of(directory) / path_of(folder));
  }
  for (const fs::path& folder : folders) {
    for (const char* ending : {"", kIsWindows ? ".exe" : ""}) {
      std::error_code ignored;
      std::string file = name_of(fs::absolute(folder / path_of(name + ending), ignored));
      uv_fs_t request;
      if (is_regular_file(file) &&
          (&folder == folders.data() ||
           uv_fs_access(nullptr, &request, file.c_str(), X_OK, nullptr) == 0))
        return file;
    }
  }
  return {};
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Command& command) {
#ifndef _WIN32
  // libuv aborts if one of its descriptors gets the number of a closed standard stream.
  for (const int stream : {0, 1, 2}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
#endif
  auto events = std::make_unique<Events>();
  int problem = uv_loop_init(&events->loop);
  if (problem == 0) {
    events->loop.data = events.get();
    uv_timer_init(&events->loop, &events->timer);
    std::unique_ptr<ChildProcess> child(new ChildProcess(std::move(events)));
    problem = child->events_->spawn(command);
    if (problem == 0) return child;
  }
  return Error{
      fmt::format("can't start {}{}: {}", quote(command.arguments.front()),
                  command.directory.empty() ? "" : " in " + quote(command.directory),
                  kIsWindows ? uv_strerror(problem) : std::generic_category().message(-problem))};
}

ChildProcess::ChildProcess(std::unique_ptr<Events> events) : events_(std::move(events)) {}

ChildProcess::~ChildProcess() {
  if (std::exchange(events_->group, nullptr)) {
    if (!events_->status) uv_process_kill(&events_->process, SIGKILL);
    wait(Clock::time_point::max());
  }
  uv_walk(&events_->loop, close_handle, nullptr);
  uv_run(&events_->loop, UV_RUN_DEFAULT);
  uv_loop_close(&events_->loop);
}

int ChildProcess::id() const { return events_->process.pid; }

bool ChildProcess::write(std::string_view text, Clock::time_point deadline) {
  if (text.empty()) return true;
  // It may outlast this call.
  auto* request = new std::pair(uv_write_t{}, std::string(text));
  request->first.data = request;
  const uv_buf_t bytes = uv_buf_init(request->second.data(), static_cast<unsigned>(text.size()));
  const auto finish = [](uv_write_t* done, int problem) {
    Events& events = Events::of(done->handle);
    --events.writes_under_way;
    events.has_write_failed = problem != 0;
    delete static_cast<decltype(request)>(done->data);
  };
  if (uv_write(&request->first, stream_of(events_->input), &bytes, 1, finish) != 0) {
    delete request;
    return false;
  }
  ++events_->writes_under_way;
  return events_->run_until([this] { return events_->writes_under_way == 0; }, deadline) &&
         !events_->has_write_failed;
}

void ChildProcess::close_input() { close_handle(reinterpret_cast<uv_handle_t*>(&events_->input)); }

ChildProcess::Read ChildProcess::read_line(std::string& line, Clock::time_point deadline) {
  std::string& unread = events_->unread;
  const auto has_line = [&] {
    return unread.find('\n') != std::string::npos || unread.size() >= kLongestLine ||
           events_->is_output_closed;
  };
  if (!has_line()) {
    const auto lend = [](uv_handle_t* pipe, std::size_t /*wanted*/, uv_buf_t* room) {
      auto& buffer = Events::of(pipe).buffer;
      *room = uv_buf_init(buffer.data(), static_cast<unsigned>(buffer.size()));
    };
    uv_read_start(stream_of(events_->output), lend,
                  [](uv_stream_t* pipe, ssize_t size, const uv_buf_t* room) {
                    Events& events = Events::of(pipe);
                    if (size < 0) events.is_output_closed = true;
                    if (size > 0) events.unread.append(room->base, static_cast<std::size_t>(size));
                  });
    const bool is_in_time = events_->run_until(has_line, deadline);
    uv_read_stop(stream_of(events_->output));
    if (!is_in_time) return Read::kTimeout;
  }
  if (unread.empty()) return Read::kClosed;
  const std::size_t end = unread.find('\n');
  line.assign(unread, 0, end);
  unread.erase(0, end == std::string::npos ? end : end + 1);
  if (line.ends_with('\r')) line.pop_back();
  return Read::kLine;
}

std::optional<int> ChildProcess::wait(Clock::time_point deadline) {
  events_->run_until([this] { return events_->status.has_value(); }, deadline);
  return events_->status;
}

}  // namespace misere
