#pragma once

#include <span>

#include "engine/core/random.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace misere {

// Weakens play the way people are weak: it looks less far ahead, and misjudges what it sees.
class Skill {
 public:
  static constexpr int kFullStrength = 20;
  static constexpr int kLowestElo = 600;
  static constexpr int kHighestElo = 3000;

  Skill() = default;
  explicit Skill(int level) : level_(level) {}
  // The skill for one move of a player with that rating. It is drawn from the two nearest.
  static Skill of_elo(int elo, Random& random);

  bool is_limited() const { return misjudges() || nodes_ != kAnyNodes; }
  int deepest_iteration() const;
  // The iteration that passes these is the last.
  std::uint64_t nodes() const { return nodes_; }

  bool misjudges() const { return level_ < kFullStrength; }
  // Chooses among moves that all have exact scores.
  const RootMove& choose(std::span<const RootMove> moves, Random& random) const;

 private:
  static constexpr std::uint64_t kAnyNodes = UINT64_MAX;

  int level_ = kFullStrength;
  std::uint64_t nodes_ = kAnyNodes;
};

}  // namespace misere
