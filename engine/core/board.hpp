#pragma once

#include <array>
#include <cassert>
#include <utility>

#include "engine/core/random.hpp"
#include "engine/core/symmetry.hpp"

namespace misere {

// Where the chessmen stand. Three planes hold the bits of each man's PieceType, which keeps a
// board small enough to copy at every move and finds the man on a square without a branch.
class Board {
 public:
  constexpr Bitboard occupied() const { return sides_[kWhite] | sides_[kBlack]; }
  constexpr Bitboard men(Color color) const { return sides_[color]; }
  [[gnu::always_inline]] constexpr Bitboard men(Color color, PieceType type) const {
    return men(color) & men(type);
  }
  [[gnu::always_inline]] constexpr Bitboard men(PieceType type) const {
    return plane_matching(type, 0) & plane_matching(type, 1) & plane_matching(type, 2);
  }
  constexpr Bitboard diagonal_sliders() const { return men(kBishop) | men(kQueen); }
  constexpr Bitboard straight_sliders() const { return men(kRook) | men(kQueen); }

  constexpr PieceType type_at(Square square) const {
    return static_cast<PieceType>(((planes_[0] >> square) & 1) | ((planes_[1] >> square) & 1) << 1 |
                                  ((planes_[2] >> square) & 1) << 2);
  }

  // Each man has one side and one kind.
  constexpr bool is_consistent() const {
    return (sides_[kWhite] & sides_[kBlack]) == 0 && (planes_[0] & planes_[1] & planes_[2]) == 0 &&
           (planes_[0] | planes_[1] | planes_[2]) == occupied();
  }

  constexpr void put(Color color, PieceType type, Square square) {
    assert(type != kNoPiece && !contains(occupied(), square));
    sides_[color] |= bit(square);
    for (int plane = 0; plane < 3; ++plane) {
      planes_[plane] |= static_cast<Bitboard>((type >> plane) & 1) << square;
    }
  }

  // Whatever stood on `to` is taken.
  [[gnu::always_inline]] constexpr void move(Square from, Square to) {
    assert(contains(occupied(), from) && from != to);
    const auto moved = [&](Bitboard set) {
      return (set & ~(bit(from) | bit(to))) | ((set >> from) & 1) << to;
    };
    sides_ = {moved(sides_[kWhite]), moved(sides_[kBlack])};
    planes_ = {moved(planes_[0]), moved(planes_[1]), moved(planes_[2])};
  }

  constexpr void clear(Bitboard squares) {
    for (Bitboard& side : sides_) side &= ~squares;
    for (Bitboard& plane : planes_) plane &= ~squares;
  }

  constexpr Board turned(Symmetry symmetry) const {
    Board result = *this;
    for (Bitboard& side : result.sides_) side = symmetry(side);
    for (Bitboard& plane : result.planes_) plane = symmetry(plane);
    return result;
  }

  // The board with `side` playing White.
  constexpr Board seen_by(Color side) const {
    if (side == kWhite) return *this;
    Board result = turned(Symmetry(Symmetry::kFlipRanks));
    std::swap(result.sides_[kWhite], result.sides_[kBlack]);
    return result;
  }

  // The squares that hold another man, or none, on the other board.
  constexpr Bitboard differences(const Board& other) const {
    return (sides_[kWhite] ^ other.sides_[kWhite]) | (planes_[0] ^ other.planes_[0]) |
           (planes_[1] ^ other.planes_[1]) | (planes_[2] ^ other.planes_[2]);
  }

  // Unlike a Zobrist key, this needs no walk over the men.
  constexpr std::uint64_t hash() const {
    return mix(mix(mix(mix(sides_[kWhite]) ^ planes_[0]) ^ planes_[1]) ^ planes_[2]);
  }

 private:
  constexpr Bitboard plane_matching(PieceType type, int plane) const {
    return ((type >> plane) & 1) != 0 ? planes_[plane] : ~planes_[plane];
  }

  std::array<Bitboard, 2> sides_{};
  std::array<Bitboard, 3> planes_{};
};

}  // namespace misere
