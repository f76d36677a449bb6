#include "protocol/engine_loop.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace misere {
namespace {

// Scripts write `go perft 5` with `quit` right behind it and expect the count, so a job has this
// long to itself before further input is read.
constexpr Milliseconds kHeadStart{750};
constexpr Milliseconds kHeadStartDuringASearch{50};

// A script's last `solve` has this long, since nobody is left to stop it.
constexpr Milliseconds kPatienceAfterInput{3000};
// `isready` waits this long for a search that holds up earlier commands.
constexpr Milliseconds kPatienceOfIsReady{250};

// Decides when each command runs. Commands that need an idle engine wait their turn, so that a
// piped script behaves like one typed by hand.
class EngineLoop {
 public:
  EngineLoop(Session& session, LineWriter writer, std::vector<ExtraCommand> extras)
      : session_(session), send_(writer), dispatcher_(session, writer, std::move(extras)) {}

  void run() {
    while (!quit_ && (!input_ended_ || is_busy() || jobs(JobQueue::kBackground) > 0)) {
      const bool is_endless = input_ended_ && jobs(JobQueue::kForeground) > 0 && is_job_open_ended_;
      const std::optional<Event> event =
          is_endless ? session_.events()->take_output(Clock::now() + kPatienceAfterInput)
                     : session_.events()->take();
      event ? receive(*event) : cut_work_short();
      run_waiting_commands();
    }
  }

 private:
  Protocol& protocol() const { return dispatcher_.protocol(); }
  int& jobs(JobQueue queue) { return jobs_[static_cast<std::size_t>(queue)]; }
  bool is_busy() {
    return jobs(JobQueue::kForeground) > 0 || protocol().activity() != Protocol::Activity::kIdle;
  }

  void receive(const Event& event) {
    if (const auto* input = std::get_if<Input>(&event)) return receive_input(*input);
    report_warnings();
    if (const auto* search = std::get_if<SearchEvent>(&event))
      return protocol().on_search_event(*search);
    const auto& [queue, name, text] = std::get<JobResult>(event);
    text ? send_(*text) : protocol().report_error(name, text.error());
    --jobs(queue);
  }

  void receive_input(const Input& input) {
    input_ended_ = input.kind == Input::Kind::kEnd;
    if (input.kind == Input::Kind::kOverlongLine) {
      return protocol().report_error(
          input.text,
          {fmt::format("the line is longer than the limit of {} bytes", kLongestCommand)});
    }
    if (trim(input.text).empty()) return;
    const Command command(input.text);
    const Timing when = dispatcher_.timing(command);
    if (when == Timing::kInterrupting) {
      hurry_waiting_commands();
      if (jobs(JobQueue::kForeground) > 0) cut_work_short();
    }
    if (when == Timing::kAtOnce) let_waiting_commands_finish();
    if (when == Timing::kAtOnce || when == Timing::kInterrupting) return execute(command);
    waiting_.push_back(input.text);
  }

  void report_warnings() {
    for (const Error& warning : session_.take_warnings()) protocol().report_warning(warning);
  }

  void catch_up_on_output() {
    while (const std::optional<Event> event = session_.events()->take_output()) receive(*event);
  }

  bool is_searching_without_end() const {
    return protocol().activity() == Protocol::Activity::kOpenEnded;
  }

  void let_waiting_commands_finish() {
    const Clock::time_point deadline = Clock::now() + kPatienceOfIsReady;
    while (!waiting_.empty() && !is_searching_without_end() && Clock::now() < deadline) {
      if (const auto event = session_.events()->take_output(deadline)) receive(*event);
      run_waiting_commands();
    }
  }

  void run_waiting_commands() {
    const auto is_go = [](const std::string& line) { return Command(line).name() == "go"; };
    while (!quit_) {
      const bool is_held_up = !waiting_.empty() && is_busy() &&
                              dispatcher_.timing(Command(waiting_.front())) == Timing::kWhenIdle;
      // Such a search ends when nobody is left to end it, or when the next is waiting.
      if (is_searching_without_end() && (is_held_up || waiting_.empty()) &&
          (input_ended_ || std::any_of(waiting_.begin(), waiting_.end(), is_go))) {
        cut_work_short();
        continue;
      }
      if (waiting_.empty() || is_held_up) return;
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
    session_.stop_job();
    if (protocol().activity() != Protocol::Activity::kIdle) session_.stop();
    catch_up_on_output();
  }

  void execute(const Command& command) {
    quit_ = command.name() == "quit";
    const auto head_start_end = Clock::now() + (is_busy() ? kHeadStartDuringASearch : kHeadStart);
    const std::optional<Dispatcher::Started> job = dispatcher_.run(command);
    if (job && job->queue == JobQueue::kForeground) is_job_open_ended_ = job->is_open_ended;
    const bool has_head_start = job && ++jobs(job->queue) == 1 && !hurrying_;
    while (has_head_start && jobs(job->queue) > 0 && Clock::now() < head_start_end) {
      if (const auto event = session_.events()->take_output(head_start_end)) receive(*event);
    }
    report_warnings();
    catch_up_on_output();
  }

  Session& session_;
  LineWriter send_;
  Dispatcher dispatcher_;
  std::deque<std::string> waiting_;
  std::array<int, 2> jobs_{};  // unfinished, by queue
  bool is_job_open_ended_ = false;
  bool input_ended_ = false;
  bool hurrying_ = false;
  bool quit_ = false;
};

}  // namespace

void run_engine_loop(Session& session, LineWriter writer, std::vector<ExtraCommand> extras) {
  EngineLoop(session, writer, std::move(extras)).run();
}

}  // namespace misere
