#pragma once

#include <span>

#include "engine/core/random.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace misere {

// Weakens play the way people are weak: it looks less far ahead, and misjudges what it sees.
class Skill {
 public:
  static constexpr int kFullStrength = 20;

  explicit Skill(int level) : level_(level) {}

  bool is_limited() const { return level_ < kFullStrength; }
  int deepest_iteration() const;
  // Chooses among moves that all have exact scores.
  const RootMove& choose(std::span<const RootMove> moves, Random& random) const;

 private:
  int level_;
};

}  // namespace misere
