#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <misere/engine.hpp>
#include <mutex>
#include <thread>

#include "engine/session/session.hpp"

namespace misere::v1 {

// Stands between a session's search and the listeners. So they never run on the search's thread,
// where stopping would deadlock and an exception would end the program.
class Supervisor {
 public:
  // From now on a stop counts for the next run().
  void expect_search();
  void expect_no_search() { searching_ = false; }
  // Searches the session's game. It blocks, and calls the listeners on this thread.
  SearchResult run(Session& session, const misere::Limits& limits, const ResultListener& on_result,
                   const ProgressListener& on_progress);

  // Any thread may call these.
  void stop();
  bool is_searching() const { return searching_; }
  bool is_called_by_listener() const { return listening_thread_ == std::this_thread::get_id(); }

 private:
  SearchEvent next_event(Session& session);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<SearchEvent> events_;
  bool stop_wanted_ = false;
  std::atomic<bool> searching_ = false;
  std::atomic<std::thread::id> listening_thread_{};
};

}  // namespace misere::v1
