#pragma once

#include <array>
#include <cstdint>

#include "engine/core/bitboard.hpp"
#include "engine/core/cpu_path.hpp"

namespace misere {

// Sliders use "kindergarten" lookups: a multiplication gathers one line's occupancy into six
// bits, which needs neither magic numbers nor start-up work.
struct AttackTables {
  using BySquare = std::array<Bitboard, kSquareCount>;
  using ByOccupancy = std::array<Bitboard, 64>;

  BySquare knight;
  BySquare king;
  BySquare diagonal;
  BySquare antidiagonal;
  std::array<ByOccupancy, 8> along_ranks;   // by file; the same attacks repeated on every rank
  std::array<ByOccupancy, 8> along_file_a;  // by rank
  std::array<BySquare, kSquareCount> between;
};

extern const AttackTables kAttackTables;

// Gathers squares a2 to a7 into the top six bits.
constexpr unsigned file_a_index(Bitboard occupied) {
  constexpr Bitboard kDiagonalC2H7 = 0x0080402010080400;
  return static_cast<unsigned>(((occupied & kFileA) * kDiagonalC2H7) >> 58);
}

inline Bitboard diagonal_attacks(Square square, Bitboard line, Bitboard occupied) {
  const Bitboard index = ((occupied & line) * file_mask(1)) >> 58;
  return kAttackTables.along_ranks[file_of(square)][index] & line;
}

inline Bitboard bishop_attacks_by_lines(Square square, Bitboard occupied) {
  return diagonal_attacks(square, kAttackTables.diagonal[square], occupied) |
         diagonal_attacks(square, kAttackTables.antidiagonal[square], occupied);
}

inline Bitboard rook_attacks_by_lines(Square square, Bitboard occupied) {
  const int file = file_of(square);
  const int rank = rank_of(square);
  const Bitboard rank_index = (occupied >> (8 * rank + 1)) & 63;
  return (kAttackTables.along_ranks[file][rank_index] & rank_mask(rank)) |
         (kAttackTables.along_file_a[rank][file_a_index(occupied >> file)] << file);
}

// The squares strictly between two squares of one line.
inline Bitboard between(Square from, Square to) { return kAttackTables.between[from][to]; }

#ifdef MISERE_X86_PATHS
// Where PEXT is fast, one lookup in 841 KB of tables beats two in the small ones.
struct PextTables {
  struct Slider {
    Bitboard blockers;
    const Bitboard* attacks;
  };

  PextTables() noexcept;

  std::array<Slider, kSquareCount> bishop;
  std::array<Slider, kSquareCount> rook;
  std::array<Bitboard, 5248 + 102400> attacks;
};

extern const PextTables kPextTables;
#endif

inline namespace MISERE_PATH {

template <PieceType Type>
[[gnu::always_inline]] inline Bitboard attacks(Square square, Bitboard occupied) {
  static_assert(Type != kPawn && Type != kNoPiece);
  if constexpr (Type == kKnight) {
    return kAttackTables.knight[square];
  } else if constexpr (Type == kKing) {
    return kAttackTables.king[square];
  } else if constexpr (Type == kQueen) {
    return attacks<kBishop>(square, occupied) | attacks<kRook>(square, occupied);
  } else {
#ifdef MISERE_USE_PEXT
    const auto& slider = (Type == kBishop ? kPextTables.bishop : kPextTables.rook)[square];
    return slider.attacks[__builtin_ia32_pext_di(occupied, slider.blockers)];
#else
    return Type == kBishop ? bishop_attacks_by_lines(square, occupied)
                           : rook_attacks_by_lines(square, occupied);
#endif
  }
}

// The same for any man, without a branch on its kind. A pawn on a last rank attacks nothing.
[[gnu::always_inline]] inline Bitboard attacks_of(Color side, PieceType type, Square square,
                                                  Bitboard occupied) {
  const Bitboard diagonal = attacks<kBishop>(square, occupied);
  const Bitboard straight = attacks<kRook>(square, occupied);
  const std::array<Bitboard, 6> by_kind = {pawn_attacks(side, bit(square) & ~(kRank1 | kRank8)),
                                           attacks<kKnight>(square, occupied),
                                           diagonal,
                                           straight,
                                           diagonal | straight,
                                           attacks<kKing>(square, occupied)};
  return by_kind[type - kPawn];
}

}  // namespace MISERE_PATH
}  // namespace misere
