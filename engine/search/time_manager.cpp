#include "engine/search/time_manager.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace misere {
namespace {

// Games are short, and two moves in five are forced and cost nothing.
constexpr int kMovesAhead = 12;
constexpr int kLongestStretch = 4;

TimeBudget plan_for_clock(const GameClock& clock, Milliseconds overhead) {
  const int moves = clock.moves_to_go > 0 ? std::min(clock.moves_to_go, kMovesAhead) : kMovesAhead;
  // Without an increment, a long game's last moves need their overhead too.
  const int moves_to_pay_for = clock.moves_to_go > 0 ? moves : 2 * kMovesAhead;
  const Milliseconds unpaid = std::max(overhead - clock.increment, Milliseconds(0));
  const Milliseconds usable = std::max(clock.remaining - overhead, Milliseconds(0));
  const Milliseconds spare = std::max(usable - unpaid * (moves_to_pay_for - 1), usable / 4);
  const Milliseconds most = usable * (moves == 1 ? 3 : 2) / 4;
  const Milliseconds target = std::min(spare / moves + clock.increment * 3 / 4, most);
  return {target, std::min(target * kLongestStretch, most)};
}

}  // namespace

TimeBudget plan_time(const Limits& limits, Milliseconds overhead) {
  TimeBudget budget;
  if (limits.infinite) return budget;
  if (limits.clock) budget = plan_for_clock(*limits.clock, overhead);
  if (limits.move_time) {
    const Milliseconds usable = std::max(*limits.move_time - overhead, *limits.move_time / 2);
    budget.deadline = std::min(usable, budget.deadline.value_or(usable));
  }
  return budget;
}

bool TimeManager::should_stop(const Iteration& iteration) {
  constexpr int kDepthForAPonderMove = 4;
  constexpr int kIterationsToTrustAResult = 4;
  const Score fall = std::exchange(score_, iteration.score) - iteration.score;
  const bool has_result = is_certain(score_) && std::abs(score_) != kProvenWin;
  same_move_ = std::exchange(best_, iteration.best) == iteration.best ? same_move_ + 1 : 0;
  same_result_ = has_result && fall == 0 ? same_result_ + 1 : 0;
  if (iteration.is_only_move && iteration.depth >= kDepthForAPonderMove) return true;
  if (same_result_ >= kIterationsToTrustAResult) return true;

  // Time is worth most to the side that is behind.
  const double trouble = std::exp2(std::clamp(-score_, 0, 600) / 1200.0);
  // An iteration takes about as long as all before it, so stop well short of the target.
  const double doubt = (1.75 - 1.43 * iteration.share_of_nodes) *
                       (1.43 - 0.115 * std::min(same_move_, 6)) *
                       std::clamp(1 + fall / 200.0, 0.9, 1.5);
  return iteration.share_of_target >= (score_ == kProvenWin ? 0.1 : 0.85 * doubt * trouble);
}

}  // namespace misere
