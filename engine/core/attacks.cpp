#include "engine/core/attacks.hpp"

namespace misere {
namespace {

template <int... Steps>
constexpr Bitboard leaps(Square square) {
  return (shift<Steps>(bit(square)) | ...);
}

template <int Step>
constexpr Bitboard ray(Square square, Bitboard occupied) {
  Bitboard squares = 0;
  for (Bitboard next = shift<Step>(bit(square)); next != 0; next = shift<Step>(next & ~occupied)) {
    squares |= next;
  }
  return squares;
}

template <int Step>
constexpr Bitboard line(Square square, Bitboard occupied) {
  return ray<Step>(square, occupied) | ray<-Step>(square, occupied);
}

template <int Step>
constexpr void fill_between(AttackTables& tables, Square from) {
  Bitboard passed = 0;
  for (const Square to : SquaresOf(ray<Step>(from, 0))) {
    tables.between[from][to] = tables.between[to][from] = passed;
    passed |= bit(to);
  }
}

constexpr AttackTables make_attack_tables() {
  AttackTables tables{};
  for (const Square square : SquaresOf(~Bitboard{0})) {
    tables.knight[square] = leaps<17, 15, 10, 6, -6, -10, -15, -17>(square);
    tables.king[square] = leaps<9, 8, 7, 1, -1, -7, -8, -9>(square);
    tables.diagonal[square] = line<kNorthEast>(square, 0);
    tables.antidiagonal[square] = line<kNorthWest>(square, 0);
    fill_between<kEast>(tables, square);
    fill_between<kNorthWest>(tables, square);
    fill_between<kNorth>(tables, square);
    fill_between<kNorthEast>(tables, square);
  }
  for (Bitboard inner = 0; inner < 64; ++inner) {
    Bitboard on_file_a = 0;
    for (const Square square : SquaresOf(inner << 1)) on_file_a |= bit(make_square(0, square));
    for (int place = 0; place < 8; ++place) {
      tables.along_ranks[place][inner] = line<kEast>(make_square(place, 0), inner << 1) * kFileA;
      tables.along_file_a[place][file_a_index(on_file_a)] =
          line<kNorth>(make_square(0, place), on_file_a);
    }
  }
  return tables;
}

}  // namespace

constinit const AttackTables kAttackTables = make_attack_tables();

#ifdef MISERE_X86_PATHS
PextTables::PextTables() noexcept : bishop(), rook(), attacks() {
  Bitboard* next = attacks.data();
  const auto fill = [&next](Square square, auto attacks_from) {
    const Bitboard edges = ((kRank1 | kRank8) & ~rank_mask(rank_of(square))) |
                           ((kFileA | kFileH) & ~file_mask(file_of(square)));
    const Slider slider{attacks_from(square, 0) & ~edges, next};
    // This visits the subsets in the order of their PEXT indexes, and runs on any CPU.
    Bitboard subset = 0;
    do {
      *next++ = attacks_from(square, subset);
      subset = (subset - slider.blockers) & slider.blockers;
    } while (subset != 0);
    return slider;
  };
  for (const Square square : SquaresOf(~Bitboard{0})) {
    bishop[square] = fill(square, bishop_attacks_by_lines);
    rook[square] = fill(square, rook_attacks_by_lines);
  }
}

const PextTables kPextTables;
#endif

}  // namespace misere
