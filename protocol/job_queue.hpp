#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <string>

#include "protocol/inbox.hpp"

namespace misere {

// Work that may take long. It gives up when `stop` is set, and returns the text to print.
using Job = std::function<Result<std::string>(const std::atomic<bool>& stop)>;

// Runs jobs one after another, off the engine loop's thread. Each ends with a JobResult in the
// inbox, which the loop must answer with finish_one().
class JobQueue {
 public:
  explicit JobQueue(std::shared_ptr<Inbox> inbox) : inbox_(std::move(inbox)) {}
  JobQueue(const JobQueue&) = delete;
  JobQueue& operator=(const JobQueue&) = delete;
  // A job that is still running is left to end with the process, so it must own what it uses.
  ~JobQueue() { thread_.detach(); }

  bool is_busy() const { return !jobs_.empty(); }
  void submit(std::string command, Job job);
  void finish_one();
  // Returns once the running job has posted its result.
  void stop_running_job();

 private:
  void start_first();

  std::shared_ptr<Inbox> inbox_;
  std::deque<std::pair<std::string, Job>> jobs_;  // the first is running
  std::shared_ptr<std::atomic<bool>> stop_ = std::make_shared<std::atomic<bool>>();
  Thread thread_;
};

}  // namespace misere
