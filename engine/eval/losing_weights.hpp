#pragma once

#include <array>
#include <cstdint>

#include "engine/core/types.hpp"

namespace misere {

// A term's worth on a full board and on a nearly empty one.
struct Weight {
  std::int16_t opening;
  std::int16_t ending;
};

// An "offer" is a move to a square that the enemy attacks, which forces a capture; any other
// move is "safe". Counts past the end of an array use its last entry.
struct SideWeights {
  template <std::size_t Size>
  using ByCount = std::array<Weight, Size>;
  template <class T>
  using ByType = std::array<T, kKing>;  // from kPawn

  ByCount<16> men;                // from one
  ByType<ByCount<4>> last_man;    // by the number of enemy men, from one
  ByType<ByCount<8>> safe_moves;  // of one piece, or of all pawns together
  ByType<ByCount<4>> offers;      // likewise
  ByType<ByCount<4>> lures;       // squares where the enemy can make this man capture
  ByCount<16> all_safe_moves;
  ByCount<6> forcing_squares;  // offers' squares that only one enemy man attacks
  ByCount<4> blocked_pawns;
};

struct LosingWeights {
  // Having the move changes what everything is worth, so each side has its own weights.
  SideWeights mover;
  SideWeights waiter;
  // By type from kPawn, then rank from the man's own side, then files from the nearer edge.
  std::array<std::array<std::array<Weight, 4>, 8>, kKing> squares;
  // Captures that the waiting side must make unless they are taken away, by the capturer's type.
  std::array<std::array<Weight, 3>, kKing> pending_captures;
};

extern const LosingWeights kLosingWeights;

}  // namespace misere
