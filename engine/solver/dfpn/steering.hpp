#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "engine/games/losing/position.hpp"

namespace misere::solver {

// Someone's wish about a move.
struct Steer {
  LosingPosition position;
  Move move;
  bool is_preferred;  // or else ruled out
};

// A move that is ruled out, or that stands beside a preferred one, is held back: it is searched
// only once no other is open. So steering changes the order of the work, and never a result.
class Steering {
 public:
  Steering() = default;
  explicit Steering(std::vector<Steer> steers) : all_(std::move(steers)) {
    for (const Steer& steer : all_) by_key_[steer.position.key()].push_back(steer);
  }

  const std::vector<Steer>& all() const { return all_; }
  bool has(const LosingPosition& position) const {
    return !by_key_.empty() && by_key_.contains(position.key());
  }

  // Null unless there is a wish about this very move.
  const Steer* find(const LosingPosition& position, Move move) const {
    if (!has(position)) return nullptr;
    for (const Steer& steer : by_key_.at(position.key())) {
      if (steer.move == move) return &steer;
    }
    return nullptr;
  }

  bool holds_back(const LosingPosition& position, Move move) const {
    if (const Steer* own = find(position, move)) return !own->is_preferred;
    if (!has(position)) return false;
    const std::vector<Steer>& steers = by_key_.at(position.key());
    return std::any_of(steers.begin(), steers.end(),
                       [](const Steer& steer) { return steer.is_preferred; });
  }

 private:
  std::vector<Steer> all_;
  std::unordered_map<Key, std::vector<Steer>> by_key_;
};

}  // namespace misere::solver
