#pragma once

#include "engine/games/losing/position.hpp"

namespace misere::solver {

// One side's win in a position.
struct Goal {
  static Goal of(const LosingPosition& position, Color attacker) {
    return {position, attacker, kFiftyMovePlies - position.halfmove_clock()};
  }

  [[gnu::always_inline]] Goal after(Move move) const {
    const LosingPosition next = position.after(move);
    return {next, attacker, next.halfmove_clock() == 0 ? kFiftyMovePlies : plies_left - 1};
  }

  bool is_attackers_turn() const { return position.side_to_move() == attacker; }
  Key key() const { return attacker == kWhite ? position.key() : ~position.key(); }

  LosingPosition position;
  Color attacker;
  int plies_left;  // for the next capture or pawn move
};

}  // namespace misere::solver
