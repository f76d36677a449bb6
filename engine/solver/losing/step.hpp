#pragma once

#include "engine/games/losing/movegen.hpp"
#include "engine/solver/losing/goal.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

// A move and the captures after it that leave no choice. Only where they end is there anything to
// search or to remember.
struct Step {
  [[gnu::always_inline]] Step(const Goal& from, Move first) : goal(from.after(first)), move(first) {
    if (goal.position.halfmove_clock() == 0) plies_to_reset = 1;
    while (goal.plies_left > 0) {
      const LosingMoveGenerator generator(goal.position);
      if (!generator.must_capture()) break;
      MoveList captures;
      generator.add_captures(captures);
      if (captures.size() > 1) break;
      goal = goal.after(captures[0]);
      if (plies_to_reset == 0) plies_to_reset = 2;
    }
  }

  Goal goal;
  Move move;
  std::uint8_t plies_to_reset = 0;  // of the 50-move count; 0 if it goes on
};

}  // namespace MISERE_PATH
}  // namespace misere::solver
