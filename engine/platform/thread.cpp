#include "engine/platform/thread.hpp"

#include <pthread.h>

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
