#include "protocol/job_queue.hpp"

#include <new>

namespace misere {

void JobQueue::submit(std::string command, Job job) {
  jobs_.emplace_back(std::move(command), std::move(job));
  if (jobs_.size() == 1) start_first();
}

void JobQueue::finish_one() {
  thread_.join();
  jobs_.pop_front();
  if (!jobs_.empty()) start_first();
}

void JobQueue::stop_running_job() {
  *stop_ = true;
  thread_.join();
}

void JobQueue::start_first() {
  *stop_ = false;
  const auto work = [this, inbox = inbox_, stop = stop_, first = jobs_.front()] {
    try {
      inbox->post_news(JobResult{this, first.first, first.second(*stop)});
    } catch (const std::bad_alloc&) {
      inbox->post_news(JobResult{this, first.first, Error{"out of memory"}});
    }
  };
  if (const Status started = assign(thread_, Thread::start(work)); !started) {
    inbox_->post_news(JobResult{this, jobs_.front().first, started.error()});
  }
}

}  // namespace misere
