#include "engine/platform/child_process.hpp"

#include <fmt/format.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/path.hpp"

namespace misere {
namespace {

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

OwnedHandle own(HANDLE handle) {
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

OwnedHandle open_for_child(const std::wstring& name, DWORD access) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  return own(CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                         OPEN_EXISTING, 0, nullptr));
}

struct Pipe {
  OwnedHandle ours;
  OwnedHandle childs;
};

// Only a named pipe can be waited for with a deadline.
Pipe make_pipe(bool to_child) {
  constexpr DWORD kBufferSize = 1 << 16;
  static int count = 0;
  const std::wstring name =
      system::widened(fmt::format(R"(\\.\pipe\misere-{}-{})", GetCurrentProcessId(), ++count));
  const DWORD mode = (to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                     FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
  OwnedHandle ours = own(CreateNamedPipeW(name.c_str(), mode, PIPE_REJECT_REMOTE_CLIENTS, 1,
                                          kBufferSize, kBufferSize, 0, nullptr));
  if (!ours) return {own(nullptr), own(nullptr)};
  return {std::move(ours), open_for_child(name, to_child ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                                         : GENERIC_WRITE | FILE_READ_ATTRIBUTES)};
}

OwnedHandle error_output(ChildProcess::Errors errors, HANDLE output) {
  HANDLE copy = nullptr;
  if (errors != ChildProcess::Errors::kDropped) {
    const HANDLE self = GetCurrentProcess();
    const bool is_read = errors == ChildProcess::Errors::kRead;
    DuplicateHandle(self, is_read ? output : GetStdHandle(STD_ERROR_HANDLE), self, &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
  }
  return copy != nullptr ? own(copy) : open_for_child(L"NUL", GENERIC_WRITE);
}

// What is in the job ends when its handle closes, even if we are killed.
OwnedHandle make_job() {
  OwnedHandle job = own(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

// The child's C library splits the line again. There a backslash escapes only before a quote.
std::string as_one_word(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\"") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char symbol : word) {
    if (symbol == '"') text.append(backslashes + 1, '\\');
    backslashes = symbol == '\\' ? backslashes + 1 : 0;
    text += symbol;
  }
  return text.append(backslashes, '\\') + '"';
}

std::wstring command_line(const ChildProcess::Command& command) {
  std::vector<std::string> words = command.arguments;
  if (std::string program = ChildProcess::find_program(words[0], command.directory);
      !program.empty())
    words[0] = std::move(program);
  std::transform(words.begin(), words.end(), words.begin(), as_one_word);
  return system::widened(join(words));
}

DWORD milliseconds_until(Clock::time_point deadline) {
  const auto left = std::chrono::ceil<Milliseconds>(deadline - Clock::now()).count();
  return static_cast<DWORD>(std::clamp<std::int64_t>(left, 0, INFINITE - 1));
}

// Calls ReadFile or WriteFile. Gives the bytes moved by the deadline, or nothing if the other end
// is closed.
template <class Call, class Bytes>
std::optional<DWORD> transfer(Call call, HANDLE pipe, Bytes& bytes, Clock::time_point deadline) {
  const OwnedHandle done = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  OVERLAPPED request{};
  request.hEvent = done.get();
  if (call(pipe, bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, &request) == 0) {
    if (GetLastError() != ERROR_IO_PENDING) return std::nullopt;
    if (WaitForSingleObject(done.get(), milliseconds_until(deadline)) != WAIT_OBJECT_0)
      CancelIoEx(pipe, &request);
  }
  DWORD moved = 0;
  const bool is_open = GetOverlappedResult(pipe, &request, &moved, TRUE) != 0 ||
                       GetLastError() == ERROR_OPERATION_ABORTED;
  return is_open ? std::optional(moved) : std::nullopt;
}

}  // namespace

std::string ChildProcess::find_program(const std::string& name, const std::string& directory) {
  std::error_code ignored;
  for (const char* ending : {"", ".exe"}) {
    const std::filesystem::path file = path_of(directory) / path_of(name + ending);
    if (std::filesystem::is_regular_file(file, ignored))
      return name_of(std::filesystem::absolute(file, ignored));
  }
  if (name.find_first_of("/\\") != std::string::npos) return {};
  // Before PATH, Windows looks beside our own program and in its folders.
  std::wstring found(1 << 15, L'\0');
  const DWORD size = SearchPathW(nullptr, system::widened(name).c_str(), L".exe",
                                 static_cast<DWORD>(found.size()), found.data(), nullptr);
  found.resize(size < found.size() ? size : 0);
  return std::filesystem::is_regular_file(found, ignored) ? system::narrowed(found) : "";
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Command& command) {
  const auto failed = [&command] {
    return start_error(command, {static_cast<int>(GetLastError()), std::system_category()});
  };
  std::wstring line = command_line(command);
  const std::wstring directory = system::widened(command.directory);

  // Another thread's child must not inherit this one's ends of the pipes.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  Pipe input = make_pipe(true);
  Pipe output = make_pipe(false);
  if (!input.childs || !output.childs) return failed();
  const OwnedHandle errors = error_output(command.errors, output.childs.get());
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = input.childs.get();
  startup.hStdOutput = output.childs.get();
  startup.hStdError = errors.get();
  PROCESS_INFORMATION process{};
  // In a group of its own, Ctrl+C reaches only us.
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr,
                     directory.empty() ? nullptr : directory.c_str(), &startup, &process) == 0) {
    return failed();
  }
  std::unique_ptr<ChildProcess> child(new ChildProcess(
      static_cast<int>(process.dwProcessId), input.ours.release(), output.ours.release()));
  child->process_ = process.hProcess;
  child->job_ = make_job().release();
  AssignProcessToJobObject(child->job_, child->process_);
  ResumeThread(own(process.hThread).get());
  return child;
}

ChildProcess::~ChildProcess() {
  close_input();
  CloseHandle(output_);
  CloseHandle(job_);
  TerminateProcess(process_, 1);
  WaitForSingleObject(process_, INFINITE);
  CloseHandle(process_);
}

bool ChildProcess::write(std::string_view text, Clock::time_point deadline) {
  return input_ != nullptr && transfer(WriteFile, input_, text, deadline) == text.size();
}

void ChildProcess::close_input() {
  if (input_ != nullptr) CloseHandle(std::exchange(input_, nullptr));
}

std::optional<ChildProcess::Read> ChildProcess::read_more(Clock::time_point deadline) {
  std::array<char, 4096> buffer{};
  const std::optional<DWORD> size = transfer(ReadFile, output_, buffer, deadline);
  if (!size) return Read::kClosed;
  if (*size == 0 && Clock::now() >= deadline) return Read::kTimeout;
  unread_.append(buffer.data(), *size);
  return std::nullopt;
}

std::optional<int> ChildProcess::wait(Clock::time_point deadline) {
  if (WaitForSingleObject(process_, milliseconds_until(deadline)) != WAIT_OBJECT_0)
    return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(process_, &status);
  return static_cast<int>(status);
}

}  // namespace misere
