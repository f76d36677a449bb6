#pragma once

#include "engine/solver/dfpn/dfpn.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

// One thread's way from the root to its present node. It finds repetitions, tells the other threads
// where this one is, and notices when they have solved a node above it.
class SearchPath {
 public:
  static constexpr std::size_t kLongest = 500;

  explicit SearchPath(SharedState& shared) : shared_(shared) {}

  void start(std::span<const Key> keys) {
    frames_.clear();
    for (const Key key : keys) frames_.push_back({key});
    unwind_to_ = SIZE_MAX;
  }
  std::size_t size() const { return frames_.size(); }
  std::vector<Key> keys_above() const {
    std::vector<Key> keys;
    for (std::size_t ply = 0; ply + 1 < size(); ++ply) keys.push_back(frames_[ply].key);
    return keys;
  }

  void push(const Goal& goal) { frames_.push_back({goal.key(), goal.plies_left}); }
  void pop() {
    assert(size() > 0 && (!is_announced() || visitors(frames_.back().key) > 0));
    if (is_announced()) --visitors(frames_.back().key);
    if (unwind_to_ + 1 == size() && unwind_to_ > 0) unwind_to_ = SIZE_MAX;
    frames_.pop_back();
  }

  bool repeats(const Goal& goal) const {
    const std::size_t reach = std::min<std::size_t>(goal.position.halfmove_clock(), size());
    for (std::size_t back = 4; back <= reach; back += 2) {
      if (frames_[size() - back].key == goal.key()) return true;
    }
    return false;
  }

  // Counts this thread among the present node's visitors. Returns how many were there before.
  int announce() {
    assert(!is_announced());
    frames_.back().is_announced = true;
    return visitors(frames_.back().key)++;
  }
  bool is_announced() const { return frames_.back().is_announced; }
  std::atomic<std::uint16_t>& visitors(Key key) const { return shared_.visitors[key & UINT16_MAX]; }

  bool is_unwinding() const { return size() > unwind_to_; }
  void unwind_all() { unwind_to_ = 0; }
  void unwind_to_solved_node() {
    for (std::size_t ply = 0; ply < std::min(size(), unwind_to_); ++ply) {
      if (!frames_[ply].is_announced) continue;
      const auto known = shared_.table.find(frames_[ply].key, frames_[ply].plies_left);
      if (known && known->is_solved()) unwind_to_ = ply;
    }
  }

 private:
  struct Frame {
    Key key;
    int plies_left = 0;
    bool is_announced = false;
  };

  SharedState& shared_;
  std::vector<Frame> frames_;
  std::size_t unwind_to_ = SIZE_MAX;
};

}  // namespace MISERE_PATH
}  // namespace misere::solver
