#include "engine/search/skill.hpp"

#include <algorithm>

namespace misere {

int Skill::deepest_iteration() const { return is_limited() ? 1 + level_ / 2 : kDeepestIteration; }

const RootMove& Skill::choose(std::span<const RootMove> moves, Random& random) const {
  const int weakness = kFullStrength - level_;
  const Score spread = 10 + weakness * (3 * weakness + 28) / 2;
  // A beginner overlooks even a forced result now and then; from the middle levels nobody does.
  const Score largest_seen = 150 + 60 * level_;
  const auto perceived = [&](Score score) {
    const Score error = random.below(spread) + random.below(spread);
    if (!is_decided(score)) return std::clamp(score, -largest_seen, largest_seen) + error;
    const Score urgency =
        largest_seen + 100 * std::max(level_ - 3, 0) * 4 / (3 + plies_to_end(score));
    return (is_win(score) ? urgency + spread / 2 : -urgency) + error;
  };
  const RootMove* choice = &moves.front();
  Score best = -kInfinite;
  for (const RootMove& move : moves) {
    if (move.bound == Bound::kNone) continue;  // the search was stopped before it got there
    if (const Score score = perceived(move.score); score > best) {
      best = score;
      choice = &move;
    }
  }
  return *choice;
}

}  // namespace misere
