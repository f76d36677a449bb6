#pragma once

#include <cmath>
#include <span>

#include "engine/rules/score.hpp"

namespace misere {

// How a kind of player chooses among moves.
struct Taste {
  double temperature;  // a move that gives this much away is e times as rare as the best
  double floor;        // the least for any move, against 1 for the best
  double forcing;      // how many times as likely a move is for forcing a capture
  double games;        // how many real games this guess is worth
};

// The best fit to the first ten plies of Lichess games.
inline constexpr Taste kPeople{180, 0.06, 4, 6};
inline constexpr Taste kStrongPlayer{100, 0.02, 1, 6};
// Someone who knows the book. The other moves keep a chance, since its scores may be wrong.
inline constexpr Taste kExpert{30, 0, 1, 1e9};

struct MoveChance {
  Score score;
  std::uint32_t games = 0;
  // Its score is only the most that it can have, which few such moves come near.
  bool is_bound = false;
  bool is_forcing = false;
  double chance = 0;
};

// Of all moves of a position. They add up to 1.
inline void set_chances(std::span<MoveChance> moves, Taste taste) {
  Score best = -kInfinite;
  double bounds = 0;
  double games = 0;
  for (const MoveChance& move : moves) {
    best = std::max(best, move.score);
    bounds += move.is_bound ? 1 : 0;
    games += move.games;
  }
  double sum = 0;
  for (MoveChance& move : moves) {
    move.chance = std::exp((move.score - best) / taste.temperature);
    if (move.is_bound) move.chance /= 1 + bounds / 2;
    move.chance += is_certain_loss(move.score) ? taste.floor / 4 : taste.floor;
    if (move.is_forcing) move.chance *= taste.forcing;
    sum += move.chance;
  }
  for (MoveChance& move : moves)
    move.chance = (move.games + taste.games * move.chance / sum) / (games + taste.games);
}

}  // namespace misere
