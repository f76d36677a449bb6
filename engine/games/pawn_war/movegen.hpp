#pragma once

#include "engine/core/cpu_path.hpp"
#include "engine/games/pawn_war/position.hpp"

namespace misere {
inline namespace MISERE_PATH {

// The squares that the side to move, `us`, can go to in each way.
struct PawnWarTargets {
  [[gnu::always_inline]] PawnWarTargets(const PawnWarPosition& position, Color us)
      : PawnWarTargets(position, us, position.is_won() ? 0 : position.pawns(us)) {}

  PawnPushes pushes;
  Bitboard west;
  Bitboard east;

 private:
  [[gnu::always_inline]] PawnWarTargets(const PawnWarPosition& position, Color us, Bitboard pawns)
      : pushes(us, pawns, ~position.occupied()) {
    const Square passed = position.en_passant();
    const Bitboard prey = position.pawns(~us) | (passed != kNoSquare ? bit(passed) : 0);
    west = shift<kWest>(advance(us, pawns)) & prey;
    east = shift<kEast>(advance(us, pawns)) & prey;
  }
};

[[gnu::always_inline]] inline void add_moves_of(const PawnWarPosition& position, Color us,
                                                MoveList& moves) {
  const PawnWarTargets targets(position, us);
  const Bitboard steps = targets.pushes.single;
  if ((steps & kLastRanks) != 0) moves.add_steps(forward(us), steps & kLastRanks, kQueen);
  moves.add_steps(forward(us) + kWest, targets.west);
  moves.add_steps(forward(us) + kEast, targets.east);
  moves.add_steps(forward(us), steps & ~kLastRanks);
  moves.add_steps(2 * forward(us), targets.pushes.twice);
}

inline void generate_moves(const PawnWarPosition& position, MoveList& moves) {
  add_moves_of(position, position.side_to_move(), moves);
}

// For perft: the last ply is counted by sets, and the one before it is played out.
inline bool counts_by_sets(const PawnWarPosition& /*position*/) { return true; }

template <Color Us>
[[gnu::always_inline]] inline int count_moves(const PawnWarPosition& position) {
  const PawnWarTargets targets(position, Us);
  return popcount(targets.pushes.all()) + popcount(targets.west) + popcount(targets.east);
}

template <Color Us>
[[gnu::always_inline]] inline int count_replies(const PawnWarPosition& position, MoveList& rest) {
  add_moves_of(position, Us, rest);
  return 0;
}

}  // namespace MISERE_PATH
}  // namespace misere
