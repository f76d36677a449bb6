#pragma once

#include <optional>
#include <unordered_map>

#include "engine/solver/dfpn/goal.hpp"

namespace misere::solver {

// A winning move, and the plies of the 50 moves that its proof needs.
struct WinningMove {
  Key key;
  Move move;
  std::uint8_t plies;
};

// The attacker's moves in some proofs. Where two have a position, the quicker one counts, so that
// following them makes progress.
class WinningMoves {
 public:
  void add(const WinningMove& choice) {
    WinningMove& kept = by_key_.try_emplace(choice.key, choice).first->second;
    if (choice.plies < kept.plies) kept = choice;
  }

  bool empty() const { return by_key_.empty(); }
  std::size_t size() const { return by_key_.size(); }

  std::optional<WinningMove> find(const Goal& goal) const {
    const auto found = by_key_.find(goal.key());
    if (found == by_key_.end() || found->second.plies > goal.plies_left) return std::nullopt;
    return found->second;
  }

 private:
  std::unordered_map<Key, WinningMove> by_key_;
};

}  // namespace misere::solver
