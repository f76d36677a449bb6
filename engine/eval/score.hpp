#pragma once

#include "engine/games/outcome.hpp"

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

constexpr int plies_to_end(Score score) { return kWin - (score < 0 ? -score : score); }

// The moves that the side to move still has to make; negative if it loses.
constexpr int moves_to_end(Score score) {
  const int moves = (plies_to_end(score) + 1) / 2;
  return score < 0 ? -moves : moves;
}

// The score for `side` of a game that ends `ply` plies from the root.
constexpr Score score_of(const Outcome& outcome, Color side, int ply) {
  if (!outcome.winner) return kDraw;
  return *outcome.winner == side ? win_in(ply) : loss_in(ply);
}

}  // namespace misere
