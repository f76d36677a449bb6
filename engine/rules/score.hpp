#pragma once

#include <cmath>

#include "engine/rules/outcome.hpp"

namespace misere {

// From the view of the side to move. Beyond kLargestEstimate it is a forced result and its
// distance.
using Score = int;

inline constexpr Score kDraw = 0;
inline constexpr Score kLargestEstimate = 20000;
// A win that is certain, though its distance is unknown.
inline constexpr Score kProvenWin = kLargestEstimate;
inline constexpr Score kWin = 30000;
inline constexpr Score kInfinite = kWin + 1;

constexpr Score win_in(int plies) { return kWin - plies; }
constexpr Score loss_in(int plies) { return plies - kWin; }

constexpr bool is_win(Score score) { return score > kLargestEstimate; }
constexpr bool is_loss(Score score) { return score < -kLargestEstimate; }
constexpr bool is_decided(Score score) { return is_win(score) || is_loss(score); }

// A win that the endgame tables promise: below every win of a known length, and higher when nearer.
constexpr Score tablebase_win_in(int plies) { return kProvenWin - 1000 - plies; }

// For a win that is likely, but that the engine can't promise.
inline constexpr Score kLikelyWin = 5000;

constexpr bool is_certain_win(Score score) { return score > tablebase_win_in(1000); }
constexpr bool is_certain_loss(Score score) { return is_certain_win(-score); }
constexpr bool is_certain(Score score) { return is_certain_win(score) || is_certain_loss(score); }

constexpr int plies_to_end(Score score) { return kWin - (score < 0 ? -score : score); }

// The moves that the side to move still has to make; negative if it loses.
constexpr int moves_to_end(Score score) {
  const int moves = (plies_to_end(score) + 1) / 2;
  return score < 0 ? -moves : moves;
}

// A lead of this much multiplies the odds by e.
inline constexpr double kScoreOfOddsE = 200;

// From 0 for a certain loss to 1 for a certain win.
inline double expected_result(Score score) { return 1 / (1 + std::exp(-score / kScoreOfOddsE)); }

// The score for `side` of a game that ends `ply` plies from the root.
constexpr Score score_of(const Outcome& outcome, Color side, int ply) {
  return outcome.sign_for(side) * win_in(ply);
}

}  // namespace misere
