#include "engine/platform/thread.hpp"

#include <pthread.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

namespace misere {
namespace {

using Work = std::function<void()>;

constexpr std::size_t kStackBytes = 8 << 20;

void* run(void* argument) {
  const std::unique_ptr<Work> work(static_cast<Work*>(argument));
  (*work)();
  return nullptr;
}

}  // namespace

struct Thread::Running {
  pthread_t handle{};
  bool detached = false;
};

void Thread::Join::operator()(Running* running) const {
  if (!running->detached) pthread_join(running->handle, nullptr);
  delete running;
}

Result<Thread> Thread::start(std::function<void()> work) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  pthread_t handle{};
  auto* handed_over = new Work(std::move(work));
  const int problem = pthread_create(&handle, &attributes, run, handed_over);
  pthread_attr_destroy(&attributes);
  if (problem != 0) {
    delete handed_over;
    return Error{"can't start a thread: " + std::generic_category().message(problem)};
  }
  Thread thread;
  thread.running_.reset(new Running{handle});
  return thread;
}

void Thread::detach() {
  if (!running_) return;
  pthread_detach(running_->handle);
  running_->detached = true;
  running_.reset();
}

struct TaskThread::Queue {
  void serve() {
    for (std::unique_lock lock(mutex);;) {
      changed.wait(lock, [this] { return is_closed || !tasks.empty(); });
      if (tasks.empty()) return;
      Work task = std::move(tasks.front());
      lock.unlock();
      std::exchange(task, {})();
      lock.lock();
      tasks.pop_front();
      changed.notify_all();
    }
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::deque<Work> tasks;  // the first keeps its place while it runs
  bool is_closed = false;
};

TaskThread::TaskThread() : queue_(std::make_shared<Queue>()) {}

TaskThread::~TaskThread() {
  const std::lock_guard lock(queue_->mutex);
  queue_->is_closed = true;
  queue_->changed.notify_all();
}

Status TaskThread::submit(std::function<void()> task) {
  if (!thread_) {
    Status started = assign(thread_, Thread::start([queue = queue_] { queue->serve(); }));
    if (!started) return started;
  }
  const std::lock_guard lock(queue_->mutex);
  queue_->tasks.push_back(std::move(task));
  queue_->changed.notify_all();
  return {};
}

void TaskThread::wait() {
  std::unique_lock lock(queue_->mutex);
  queue_->changed.wait(lock, [this] { return queue_->tasks.empty(); });
}

void TaskThread::abandon() {
  const std::lock_guard lock(queue_->mutex);
  if (queue_->tasks.empty()) return;
  queue_->tasks.resize(1);
  thread_->detach();
}

void run_in_parallel(int count, const std::function<void(int)>& work) {
  std::vector<Thread> threads;
  for (int index = 1; index < count; ++index) {
    Result<Thread> thread = Thread::start([&work, index] { work(index); });
    if (!thread) break;
    threads.push_back(*std::move(thread));
  }
  work(0);
}

}  // namespace misere
