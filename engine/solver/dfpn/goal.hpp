#pragma once

#include "engine/games/losing/movegen.hpp"
#include "engine/games/losing/position.hpp"

namespace misere::solver {

// One side's win in a position.
struct Goal {
  static Goal of(const LosingPosition& position, Color attacker) {
    return {position, attacker, kFiftyMovePlies - position.halfmove_clock()};
  }

  [[gnu::always_inline]] Goal after(Move move) const {
    assert(plies_left <= kFiftyMovePlies);
    const LosingPosition next = position.after(move);
    return {next, attacker, next.halfmove_clock() == 0 ? kFiftyMovePlies : plies_left - 1};
  }

  bool is_attackers_turn() const { return position.side_to_move() == attacker; }
  Key key() const { return attacker == kWhite ? position.key() : ~position.key(); }

  LosingPosition position;
  Color attacker;
  int plies_left;  // for the next capture or pawn move
};

inline namespace MISERE_PATH {

// A move and the captures after it that leave no choice. Only where they end is there anything to
// search or to remember.
struct ForcedSequence {
  [[gnu::always_inline]] ForcedSequence(const Goal& from, Move first)
      : goal(from.after(first)), move(first) {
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
