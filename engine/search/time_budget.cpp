#include "engine/search/time_budget.hpp"

#include <algorithm>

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

}  // namespace misere
