#pragma once

#include <functional>
#include <memory>

#include "engine/core/result.hpp"

namespace misere {

// A thread that is joined when destroyed. Unlike std::thread it has a known stack size: some
// systems give threads too little for a deep search.
class Thread {
 public:
  Thread() = default;

  static Result<Thread> start(std::function<void()> work);

  void join() { running_.reset(); }
  // Leaves the thread to end with the process.
  void detach();

 private:
  struct Running;
  struct Join {
    void operator()(Running* running) const;
  };

  std::unique_ptr<Running, Join> running_;
};

// A thread that is kept between tasks, and runs them in order. It starts with the first.
class TaskThread {
 public:
  TaskThread();
  TaskThread(const TaskThread&) = delete;
  TaskThread& operator=(const TaskThread&) = delete;
  ~TaskThread();

  // Fails if the system has no thread to give.
  Status submit(std::function<void()> task);
  // Returns when no task is left.
  void wait();
  // Drops the waiting tasks, and leaves a running one to end with the process. Nothing may follow.
  void abandon();

 private:
  struct Queue;

  std::shared_ptr<Queue> queue_;
  std::optional<Thread> thread_;
};

// Calls `work(0)` on this thread and `work(1)` to `work(count - 1)` on new ones, and waits for
// them. Threads that the system refuses are left out, so the work must not depend on them.
void run_in_parallel(int count, const std::function<void(int)>& work);

}  // namespace misere
