#include "protocol/engine_loop.hpp"

#include <fmt/core.h>

#include <iostream>

#include "protocol/cli/console.hpp"
#include "protocol/extra_commands.hpp"
#include "protocol/inbox.hpp"
#include "protocol/uci/uci.hpp"
#include "protocol/xboard/xboard.hpp"

namespace misere {
namespace {

// Scripts write `go perft 5` with `quit` right behind it and expect the count, so a job has this
// long to itself before further input is read.
constexpr Milliseconds kJobHeadStart{750};

// Decides when each command runs. Commands that need an idle engine wait their turn, so that a
// piped script behaves like one typed by hand.
class EngineLoop {
 public:
  EngineLoop(Session& session, Inbox& inbox)
      : session_(session),
        inbox_(inbox),
        extras_(session),
        dialect_(make_uci(session, listener())) {}
  EngineLoop(const EngineLoop&) = delete;
  EngineLoop& operator=(const EngineLoop&) = delete;
  ~EngineLoop() {
    stop_job_ = true;
    session_.stop();
  }

  void run() {
    while (!quit_ && (!input_ended_ || is_busy())) {
      std::visit([this](auto&& message) { receive(message); }, inbox_.take());
      run_waiting_commands();
    }
  }

 private:
  Session::Listener listener() {
    return [&inbox = inbox_](SearchEvent event) { inbox.post_news(std::move(event)); };
  }

  bool is_busy() const { return job_running_ || dialect_->activity() != Dialect::Activity::kIdle; }

  void receive(const InputLine& line) {
    if (line.too_long) {
      dialect_->report_error(
          line.text,
          {fmt::format("the line is longer than the limit of {} bytes", kLongestCommand)});
      return;
    }
    if (trim(line.text).empty()) return;
    const Command command(line.text);
    const Timing when = timing(command);
    if (when == Timing::kInterrupting) {
      hurry_waiting_commands();
      if (job_running_) cut_work_short();
    }
    if (when == Timing::kAtOnce || when == Timing::kInterrupting) {
      execute(command);
    } else {
      waiting_.push_back(line.text);
    }
  }

  void receive(EndOfInput /*end*/) { input_ended_ = true; }
  void receive(const SearchEvent& event) { dialect_->on_search_event(event); }

  void receive(const JobResult& result) {
    job_thread_.join();
    job_running_ = false;
    result.text ? print_line(*result.text) : dialect_->report_error(job_line_, result.text.error());
  }

  // Acts on what the engine has said by the deadline, or until its job is done.
  void receive_news(Clock::time_point deadline) {
    while (const auto news = inbox_.take_news(job_running_ ? deadline : Clock::time_point())) {
      if (const auto* event = std::get_if<SearchEvent>(&*news)) receive(*event);
      if (const auto* result = std::get_if<JobResult>(&*news)) receive(*result);
    }
  }

  Timing timing(const Command& command) const {
    if (command.name() == "quit") return Timing::kInterrupting;
    if (chooses_xboard(command)) return Timing::kWhenIdle;
    if (const std::optional<Timing> when = ExtraCommands::timing(command)) return *when;
    return dialect_->timing(command).value_or(Timing::kInTurn);
  }

  bool chooses_xboard(const Command& command) const {
    return !protocol_chosen_ && (command.name() == "xboard" || command.name() == "protover");
  }

  void run_waiting_commands() {
    while (!quit_) {
      // Nobody is left to end such a search.
      if (input_ended_ && dialect_->activity() == Dialect::Activity::kOpenEnded) cut_work_short();
      if (waiting_.empty()) return;
      if (is_busy() && timing(Command(waiting_.front())) == Timing::kWhenIdle) return;
      const std::string line = std::move(waiting_.front());
      waiting_.pop_front();
      execute(Command(line));
    }
  }

  void hurry_waiting_commands() {
    hurrying_ = true;
    while (!waiting_.empty() && !quit_) {
      cut_work_short();
      run_waiting_commands();
    }
    hurrying_ = false;
  }

  void cut_work_short() {
    stop_job_ = true;
    job_thread_.join();
    if (dialect_->activity() != Dialect::Activity::kIdle) session_.stop();
    receive_news(Clock::now());
  }

  void execute(const Command& command) {
    if (chooses_xboard(command)) {
      dialect_ = make_xboard(session_, listener());
      protocol_chosen_ = true;
    }
    protocol_chosen_ = protocol_chosen_ || command.name() == "uci";
    quit_ = command.name() == "quit";

    Status status = Error{"unknown command"};
    if (ExtraCommands::timing(command)) {
      status = run_extra(command);
    } else if (dialect_->timing(command)) {
      status = dialect_->run(command);
    }
    if (!status) dialect_->report_error(command.line(), status.error());
    if (!job_running_) receive_news(Clock::now());
  }

  Status run_extra(const Command& command) {
    const Result<Job> job = extras_.run(command);
    if (!job) return job.error();
    if (!*job) return {};
    stop_job_ = false;
    Status started = assign(job_thread_, Thread::start([this, work = *job] {
                              inbox_.post_news(JobResult{work(stop_job_)});
                            }));
    if (!started) return started;
    job_running_ = true;
    job_line_ = command.line();
    if (!hurrying_) receive_news(Clock::now() + kJobHeadStart);
    return {};
  }

  Session& session_;
  Inbox& inbox_;
  ExtraCommands extras_;
  std::unique_ptr<Dialect> dialect_;  // UCI until a protocol is chosen
  std::deque<std::string> waiting_;
  bool protocol_chosen_ = false;
  bool input_ended_ = false;
  bool hurrying_ = false;
  bool quit_ = false;

  bool job_running_ = false;
  std::string job_line_;
  std::atomic<bool> stop_job_ = false;
  Thread job_thread_;
};

}  // namespace

Status run_engine(Session& session) {
  // Apart from C's streams, a read that never returns holds no lock that exit() needs.
  std::ios::sync_with_stdio(false);
  const auto inbox = std::make_shared<Inbox>();
  Result<Thread> reader = Thread::start([inbox] { read_standard_input(*inbox); });
  if (!reader) return reader.error();
  reader->detach();
  EngineLoop(session, *inbox).run();
  return {};
}

}  // namespace misere
