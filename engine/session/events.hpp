#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <variant>

#include "engine/platform/clock.hpp"
#include "engine/search/report.hpp"

namespace misere {

using SearchId = std::uint64_t;

// Every started search ends with exactly one SearchResult.
struct SearchEvent {
  SearchId id;
  std::variant<SearchProgress, SearchResult> content;
};

// Jobs of one queue run in order, and the two queues side by side.
enum class JobQueue : std::uint8_t {
  kForeground,  // ended by Session::stop_job()
  kBackground,  // never stopped or waited for, so such a job must own all that it uses
};

struct JobResult {
  JobQueue queue;
  std::string name;
  Result<std::string> text;
};

// What a front end's reading thread has read.
struct Input {
  enum class Kind : std::uint8_t { kLine, kOverlongLine, kEnd };

  Kind kind = Kind::kLine;
  std::string text{};
};

using Event = std::variant<SearchEvent, JobResult, Input>;

// All that other threads tell a front end, which so needs no locks of its own. The engine's events
// go ahead of input, so that answers keep their order.
class EventQueue {
 public:
  // Input blocks while the front end is far behind.
  void post(Event event) {
    std::unique_lock lock(mutex_);
    const bool is_input = std::holds_alternative<Input>(event);
    changed_.wait(lock, [&] { return !is_input || input_.size() < kMostUnreadLines; });
    (is_input ? input_ : output_).push_back(std::move(event));
    changed_.notify_all();
  }

  Event take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !output_.empty() || !input_.empty(); });
    if (input_.size() == kMostUnreadLines) changed_.notify_all();
    return pop(output_.empty() ? input_ : output_);
  }

  // Takes no input. Nothing if the engine has said nothing by the deadline.
  std::optional<Event> take_output(Clock::time_point deadline = {}) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_until(lock, deadline, [this] { return !output_.empty(); })) return {};
    return pop(output_);
  }

 private:
  static constexpr std::size_t kMostUnreadLines = 1024;

  static Event pop(std::deque<Event>& queue) {
    Event event = std::move(queue.front());
    queue.pop_front();
    return event;
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Event> input_;
  std::deque<Event> output_;
};

}  // namespace misere
