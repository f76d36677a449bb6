#pragma once

#include "engine/eval/score.hpp"
#include "engine/games/rabbit/position.hpp"

namespace misere {

// How the position looks to someone who can't see to the end: the rabbit wants to be far up and
// past the hounds, and the hounds want to keep a straight line.
inline Score evaluate(const RabbitPosition& position) {
  const int rank = rank_of(position.rabbit());
  int lowest = 7;
  int highest = 0;
  Score for_rabbit = 20 * rank - 60;
  for (const Square hound : SquaresOf(position.hounds())) {
    lowest = std::min(lowest, rank_of(hound));
    highest = std::max(highest, rank_of(hound));
    if (rank_of(hound) <= rank) for_rabbit += 60;
  }
  for_rabbit += 40 * std::max(highest - lowest - 1, 0);
  return position.side_to_move() == kWhite ? for_rabbit : -for_rabbit;
}

}  // namespace misere
