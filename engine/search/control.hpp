#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "engine/search/time_manager.hpp"

namespace misere {

// Decides when one search ends. Its threads and its owner may all call it at once.
class SearchControl {
 public:
  // Starts the clock.
  SearchControl(const Limits& limits, Milliseconds overhead);

  void stop() { stopped_ = true; }
  bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

  // The expected move was played, and the clock runs from now.
  void ponder_hit();
  bool pondering() const { return pondering_; }

  // The search has used its time well. While pondering, this takes effect at the ponder hit.
  void finish();

  const TimeBudget& budget() const { return budget_; }
  double seconds() const { return seconds_since(start_); }
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

  std::uint64_t tablebase_hits() const { return tablebase_hits_.load(std::memory_order_relaxed); }

  void add_nodes(int count);
  void add_tablebase_hits(std::uint64_t count) {
    tablebase_hits_.fetch_add(count, std::memory_order_relaxed);
  }
  // For work that counts no nodes. It stops the search if its time is up.
  bool goes_on();
  // How many nodes a thread may visit before it asks again; 0 if it has to stop.
  int grant_nodes();

 private:
  Clock::time_point start_ = Clock::now();
  TimeBudget budget_;
  std::optional<std::uint64_t> node_limit_;
  const std::atomic<bool>* cancel_;
  std::atomic<Clock::time_point> clock_start_ = start_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> tablebase_hits_ = 0;
  std::atomic<bool> stopped_ = false;
  std::atomic<bool> pondering_;
  std::atomic<bool> finished_ = false;
};

// One thread's node count, which consults the control only now and then.
class NodeCounter {
 public:
  NodeCounter() = default;
  explicit NodeCounter(SearchControl& control) : control_(&control) {}

  // Counts a node, unless the search has to stop.
  bool visit() {
    if (left_ == 0 && !renew()) [[unlikely]]
      return false;
    --left_;
    return true;
  }

  // Counts a node of work that is too small to be worth stopping.
  void count_unchecked() { ++granted_; }

  // A probe of the endgame tables may wait for the disk, so it brings the next check nearer.
  void count_tablebase_hit() {
    ++tablebase_hits_;
    const int skipped = std::min(left_, kNodesOfATablebaseHit);
    left_ -= skipped;
    granted_ -= skipped;
  }

  bool stopped() const { return stopped_; }
  std::uint64_t count() const { return reported_ + static_cast<std::uint64_t>(granted_ - left_); }
  // Brings the control's total up to date.
  void report();

 private:
  static constexpr int kNodesOfATablebaseHit = 32;

  bool renew();

  SearchControl* control_ = nullptr;
  std::uint64_t reported_ = 0;
  std::uint64_t tablebase_hits_ = 0;  // since the last report
  int granted_ = 0;
  int left_ = 0;
  bool stopped_ = false;
};

}  // namespace misere
