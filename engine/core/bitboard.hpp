#pragma once

#include <bit>
#include <cstdint>

#include "engine/core/types.hpp"

namespace misere {

using Bitboard = std::uint64_t;

inline constexpr Bitboard kFileA = 0x0101010101010101;
inline constexpr Bitboard kFileH = kFileA << 7;
inline constexpr Bitboard kRank1 = 0xff;
inline constexpr Bitboard kRank8 = kRank1 << 56;
inline constexpr Bitboard kDarkSquares = 0xaa55aa55aa55aa55;

constexpr Bitboard bit(Square square) { return Bitboard{1} << square; }
constexpr Bitboard file_mask(int file) { return kFileA << file; }
constexpr Bitboard rank_mask(int rank) { return kRank1 << (8 * rank); }
constexpr Bitboard relative_rank_mask(Color color, int rank) {
  return rank_mask(color == kWhite ? rank : 7 - rank);
}

constexpr bool contains(Bitboard set, Square square) { return ((set >> square) & 1) != 0; }
constexpr int popcount(Bitboard set) { return std::popcount(set); }
constexpr Square first_square(Bitboard set) { return static_cast<Square>(std::countr_zero(set)); }

// Lets a range-based for loop visit the squares of a set, from a1 up.
class SquaresOf {
 public:
  constexpr explicit SquaresOf(Bitboard set) : rest_(set) {}

  constexpr SquaresOf begin() const { return *this; }
  static constexpr SquaresOf end() { return SquaresOf(0); }
  constexpr Square operator*() const { return first_square(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const SquaresOf&) const = default;

 private:
  Bitboard rest_;
};

// The squares that a step of at most two files can reach without wrapping round the board.
constexpr Bitboard landing_squares(int step) {
  switch (step & 7) {
    case 1: return ~kFileA;
    case 2: return ~(kFileA | file_mask(1));
    case 6: return ~(kFileH | file_mask(6));
    case 7: return ~kFileH;
    default: return ~Bitboard{0};
  }
}

template <int Step>
constexpr Bitboard shift(Bitboard set) {
  if constexpr (Step > 0) {
    return (set << Step) & landing_squares(Step);
  } else {
    return (set >> -Step) & landing_squares(Step);
  }
}

// Pawns never stand on a last rank, so a rotation moves either side's without a branch.
constexpr Bitboard advance(Color side, Bitboard pawns) { return std::rotl(pawns, forward(side)); }

constexpr Bitboard beside(Bitboard set) { return shift<kEast>(set) | shift<kWest>(set); }
constexpr Bitboard pawn_attacks(Color side, Bitboard pawns) { return beside(advance(side, pawns)); }

}  // namespace misere
