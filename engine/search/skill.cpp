#include "engine/search/skill.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace misere {
namespace {

// The ratings lie on a ladder of skills. Its first rungs are the skill levels up to this one. Those
// above judge rightly, and each has twice the nodes of the one below.
constexpr int kLastLevelOfLadder = 4;
constexpr std::uint64_t kNodesAboveTheLevels = 16;

// The place on the ladder of every 200th rating, in hundredths of a rung, as fitted to games.
constexpr int kEloStep = 200;
constexpr std::array<int, (Skill::kHighestElo - Skill::kLowestElo) / kEloStep + 1> kLadderPlaces = {
    0, 120, 200, 345, 432, 570, 802, 963, 1086, 1202, 1338, 1480, 1630};

}  // namespace

Skill Skill::of_elo(int elo, Random& random) {
  assert(kLowestElo <= elo && elo <= kHighestElo);
  const int step = (std::min(elo, kHighestElo - 1) - kLowestElo) / kEloStep;
  const int beyond = elo - kLowestElo - step * kEloStep;
  const int place =
      kLadderPlaces[step] + (kLadderPlaces[step + 1] - kLadderPlaces[step]) * beyond / kEloStep;
  const int rung = (place + random.below(100)) / 100;
  if (rung <= kLastLevelOfLadder) return Skill(rung);
  Skill skill;
  skill.nodes_ = kNodesAboveTheLevels << (rung - kLastLevelOfLadder - 1);
  return skill;
}

int Skill::deepest_iteration() const { return misjudges() ? 1 + level_ / 2 : kDeepestIteration; }

const RootMove& Skill::choose(std::span<const RootMove> moves, Random& random) const {
  assert(misjudges());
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
