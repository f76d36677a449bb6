#include "engine/api/supervisor.hpp"

#include <algorithm>

#include "engine/api/inside.hpp"

namespace misere::v1 {
namespace {

Score outer_score(misere::Score score) {
  Score outer{std::clamp(score, -kProvenWin, kProvenWin)};
  if (is_decided(score)) outer.mate = moves_to_end(score);
  return outer;
}

}  // namespace

void Supervisor::expect_search() {
  const std::lock_guard lock(mutex_);
  events_.clear();
  stop_wanted_ = false;
  searching_ = true;
}

void Supervisor::stop() {
  const std::lock_guard lock(mutex_);
  stop_wanted_ = true;
  changed_.notify_one();
}

SearchEvent Supervisor::next_event(Session& session) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stop_wanted_ || !events_.empty(); });
  if (std::exchange(stop_wanted_, false)) {
    lock.unlock();
    session.stop();  // after which the result is among the events
    lock.lock();
  }
  SearchEvent event = std::move(events_.front());
  events_.pop_front();
  return event;
}

SearchResult Supervisor::run(Session& session, const misere::Limits& limits,
                             const ResultListener& on_result, const ProgressListener& on_progress) {
  const auto finish = [this](Session* running) {
    running->stop();
    listening_thread_ = std::thread::id();
    searching_ = false;
  };
  const std::unique_ptr<Session, decltype(finish)> even_if_a_listener_throws(&session, finish);
  listening_thread_ = std::this_thread::get_id();
  session.start(limits, [this](SearchEvent event) {
    const std::lock_guard lock(mutex_);
    events_.push_back(std::move(event));
    changed_.notify_one();
  });

  SearchEvent event = next_event(session);
  for (; std::holds_alternative<SearchProgress>(event.content); event = next_event(session)) {
    const auto& step = std::get<SearchProgress>(event.content);
    // A bound is only a guess on the way to the line's score.
    if (!on_progress || step.bound != Bound::kExact) continue;
    on_progress({step.depth, step.rank, outer_score(step.score), texts_of(step.line), step.nodes,
                 step.seconds});
  }
  const auto& found = std::get<misere::SearchResult>(event.content);
  SearchResult result{text_of(found.best), text_of(found.ponder), outer_score(found.score),
                      found.nodes};
  for (const misere::Error& warning : session.take_warnings())
    result.warnings.push_back(warning.message);
  searching_ = false;
  if (on_result) on_result(result);
  return result;
}

}  // namespace misere::v1
