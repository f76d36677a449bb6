#pragma once

#include "engine/core/bitboard.hpp"

namespace misere {

// One of the eight ways to turn or mirror the board. Its steps are taken in the order below.
class Symmetry {
 public:
  static constexpr unsigned kFlipFiles = 1;
  static constexpr unsigned kFlipRanks = 2;
  static constexpr unsigned kTranspose = 4;  // swaps files with ranks
  static constexpr int kCount = 8;

  constexpr explicit Symmetry(unsigned steps) : steps_(steps) {}

  constexpr Symmetry transposed() const { return Symmetry(steps_ ^ kTranspose); }
  // A flip before a transposition is the other flip after it.
  constexpr Symmetry inverse() const {
    const bool swaps_flips = has(kTranspose) && has(kFlipFiles) != has(kFlipRanks);
    return Symmetry(swaps_flips ? steps_ ^ kFlipFiles ^ kFlipRanks : steps_);
  }

  constexpr Square operator()(Square square) const {
    const int flipped = square ^ (has(kFlipFiles) ? 7 : 0) ^ (has(kFlipRanks) ? 56 : 0);
    return static_cast<Square>(has(kTranspose) ? (flipped >> 3 | flipped << 3) & 63 : flipped);
  }

  [[gnu::always_inline]] constexpr Bitboard operator()(Bitboard set) const {
    if (has(kFlipFiles)) {
      set = exchange(set, 0x5555555555555555, 1);
      set = exchange(set, 0x3333333333333333, 2);
      set = exchange(set, 0x0f0f0f0f0f0f0f0f, 4);
    }
    if (has(kFlipRanks)) set = __builtin_bswap64(set);
    if (has(kTranspose)) {
      set = exchange(set, 0x00aa00aa00aa00aa, 7);
      set = exchange(set, 0x0000cccc0000cccc, 14);
      set = exchange(set, 0x00000000f0f0f0f0, 28);
    }
    return set;
  }

 private:
  constexpr bool has(unsigned step) const { return (steps_ & step) != 0; }

  // Swaps each of `squares` with the square `distance` above it.
  static constexpr Bitboard exchange(Bitboard set, Bitboard squares, int distance) {
    const Bitboard differing = (set ^ (set >> distance)) & squares;
    return set ^ differing ^ (differing << distance);
  }

  unsigned steps_;
};

}  // namespace misere
