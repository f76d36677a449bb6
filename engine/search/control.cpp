#include "engine/search/control.hpp"

#include <algorithm>
#include <utility>

namespace misere {
namespace {

constexpr std::uint64_t kNodesBetweenChecks = 1024;

}  // namespace

SearchControl::SearchControl(const Limits& limits, Milliseconds overhead)
    : budget_(plan_time(limits, overhead)),
      node_limit_(limits.nodes),
      cancel_(limits.stop),
      pondering_(limits.ponder) {}

void SearchControl::ponder_hit() {
  if (!pondering_) return;
  clock_start_ = Clock::now();
  pondering_ = false;
  if (finished_) stop();
}

void SearchControl::finish() {
  finished_ = true;
  if (!pondering_) stop();
}

void SearchControl::add_nodes(int count) {
  nodes_.fetch_add(static_cast<std::uint64_t>(count), std::memory_order_relaxed);
}

bool SearchControl::goes_on() {
  const bool late =
      budget_.deadline && !pondering_ && time_since(clock_start_) >= *budget_.deadline;
  if (late || (cancel_ != nullptr && *cancel_)) stop();
  return !stopped();
}

int SearchControl::grant_nodes() {
  const std::uint64_t visited = nodes();
  const std::uint64_t left =
      node_limit_ ? *node_limit_ - std::min(visited, *node_limit_) : kNodesBetweenChecks;
  if (left == 0) stop();
  // The first grant takes a fraction of a millisecond, and buys a move that isn't random.
  if (!goes_on() && visited > 0) return 0;
  return static_cast<int>(std::min(left, kNodesBetweenChecks));
}

void NodeCounter::report() {
  const int visited = granted_ - left_;
  control_->add_nodes(visited);
  control_->add_tablebase_hits(std::exchange(tablebase_hits_, 0));
  reported_ += static_cast<std::uint64_t>(visited);
  granted_ = left_;
}

bool NodeCounter::renew() {
  report();
  granted_ = left_ = control_->grant_nodes();
  stopped_ = left_ == 0;
  return !stopped_;
}

}  // namespace misere
