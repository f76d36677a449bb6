#pragma once

#include "engine/rules/score.hpp"

// What a cost network's heads and output mean. A cost is the number of positions that the solver
// expands to prove one side's win. That side is the attacker.
namespace misere::cost {

// Endgame tables make some wins far cheaper.
constexpr int head_set(bool is_attackers_turn, bool has_tables) {
  return (is_attackers_turn ? 0 : 1) + (has_tables ? 2 : 0);
}
constexpr bool is_for_attackers_turn(int head_set) { return head_set % 2 == 0; }

// The output rises with the attacker's chances, so training can start from an evaluation.
inline constexpr float kLogOfALevelPosition = 14;
inline constexpr float kLogOfAnOutput = -2;
// That of a position that isn't won.
inline constexpr float kLargestLog = 24;

constexpr float log_of(float output) { return kLogOfALevelPosition + kLogOfAnOutput * output; }
constexpr float log_of(Score score) {
  return log_of(static_cast<float>(score) * static_cast<float>(1 / kScoreOfOddsE));
}

}  // namespace misere::cost
