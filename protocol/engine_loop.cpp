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
constexpr Milliseconds kHeadStart{750};
constexpr Milliseconds kHeadStartDuringASearch{50};

// Decides when each command runs. Commands that need an idle engine wait their turn, so that a
// piped script behaves like one typed by hand.
class EngineLoop {
 public:
  EngineLoop(Session& session, const std::shared_ptr<Inbox>& inbox)
      : session_(session),
        inbox_(*inbox),
        extras_(session),
        dialect_(make_uci(session, listener())),
        jobs_(inbox),
        nim_jobs_(inbox) {}
  EngineLoop(const EngineLoop&) = delete;
  EngineLoop& operator=(const EngineLoop&) = delete;
  ~EngineLoop() { session_.stop(); }

  void run() {
    while (!quit_ && (!input_ended_ || is_busy() || nim_jobs_.is_busy())) {
      receive(inbox_.take());
      run_waiting_commands();
    }
  }

 private:
  Session::Listener listener() {
    return [&inbox = inbox_](SearchEvent event) { inbox.post_news(std::move(event)); };
  }

  bool is_busy() const {
    return jobs_.is_busy() || dialect_->activity() != Dialect::Activity::kIdle;
  }

  template <class... Kinds>
  void receive(const std::variant<Kinds...>& message) {
    std::visit([this](const auto& content) { this->receive(content); }, message);
  }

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
      if (jobs_.is_busy()) cut_work_short();
    }
    if (when == Timing::kAtOnce || when == Timing::kInterrupting) {
      execute(command);
    } else {
      waiting_.push_back(line.text);
    }
  }

  void receive(EndOfInput /*end*/) { input_ended_ = true; }
  void receive(const SearchEvent& event) {
    report_warnings();
    dialect_->on_search_event(event);
  }

  void report_warnings() {
    for (const Error& warning : session_.take_warnings()) dialect_->report_warning(warning);
  }

  void receive(const JobResult& result) {
    result.text ? print_line(*result.text)
                : dialect_->report_error(result.command, result.text.error());
    result.queue->finish_one();
  }

  // False if the engine has said nothing by the deadline.
  bool receive_news(Clock::time_point deadline = {}) {
    const std::optional<EngineMessage> news = inbox_.take_news(deadline);
    if (news) receive(*news);
    return news.has_value();
  }

  void catch_up_on_news() {
    while (receive_news()) {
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
    jobs_.stop_running_job();
    if (dialect_->activity() != Dialect::Activity::kIdle) session_.stop();
    catch_up_on_news();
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
    report_warnings();
    catch_up_on_news();
  }

  Status run_extra(const Command& command) {
    const Result<Job> job = extras_.run(command);
    if (!job) return job.error();
    if (!*job) return {};
    JobQueue& queue = command.name() == "nim" ? nim_jobs_ : jobs_;
    const bool is_first = !queue.is_busy();
    const Clock::time_point deadline =
        Clock::now() + (is_busy() ? kHeadStartDuringASearch : kHeadStart);
    queue.submit(std::string(command.line()), *job);
    while (is_first && !hurrying_ && queue.is_busy() && Clock::now() < deadline)
      receive_news(deadline);
    return {};
  }

  Session& session_;
  Inbox& inbox_;
  ExtraCommands extras_;
  std::unique_ptr<Dialect> dialect_;  // UCI until a protocol is chosen
  std::deque<std::string> waiting_;
  JobQueue jobs_;
  JobQueue nim_jobs_;  // these make no other command wait, and only `quit` ends them
  bool protocol_chosen_ = false;
  bool input_ended_ = false;
  bool hurrying_ = false;
  bool quit_ = false;
};

}  // namespace

Status run_engine(Session& session) {
  // Apart from C's streams, a read that never returns holds no lock that exit() needs.
  std::ios::sync_with_stdio(false);
  const auto inbox = std::make_shared<Inbox>();
  Result<Thread> reader = Thread::start([inbox] { read_standard_input(*inbox); });
  if (!reader) return reader.error();
  reader->detach();
  EngineLoop(session, inbox).run();
  return {};
}

}  // namespace misere
