#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "engine/tablebase/material.hpp"

namespace misere {

// Where a table keeps each position. This is a part of the file format.
//
// One man, the lane, is left out of the index: a row is the side to move and the squares of all the
// others, and holds one bit for each square of the lane. So 64 positions are solved, stored and
// compressed together. The pawns are the leading digits of a row, and symmetry confines the first
// man. Of the rows that are the same but for symmetry or the order of like men, the first counts.
class Layout {
 public:
  using Squares = std::array<Square, kMostTableMen - 1>;

  // Of a1, d1 and d4: the first man's squares without pawns.
  static constexpr std::array<std::uint8_t, 10> kTriangle = {0, 1, 2, 3, 9, 10, 11, 18, 19, 27};

  struct Place {
    std::size_t row;
    Symmetry symmetry;  // from the board to the row
  };

  struct Entry {
    std::size_t row;
    Square lane;
  };

  explicit Layout(Material material);

  Material material() const { return material_; }
  bool has_pawns() const { return men_[0].type == kPawn; }
  // The men of a row.
  int slots() const { return slots_; }
  Man man(int slot) const { return men_[slot]; }
  Man lane() const { return men_[slots_]; }

  // With the same men on both sides, only White's moves are kept.
  int sides() const { return material_ == material_.flipped() ? 1 : 2; }
  std::size_t rows_per_side() const { return rows_per_side_; }
  std::size_t rows() const { return rows_per_side_ * sides(); }
  Color side_to_move(std::size_t row) const { return row < rows_per_side_ ? kWhite : kBlack; }
  // A slice is the rows that have the same pawns. This counts those of one side.
  std::size_t rows_in_slice() const {
    if (!has_pawns()) return rows_per_side_;
    return std::size_t{1} << (6 * std::max(slots_ - material_.pawns(), 0));
  }
  // Of a row's pawns to their last ranks. A pawn's move leads to a slice with fewer.
  int steps_left(std::size_t row) const;

  // The symmetry that takes a square into the first man's part of the board.
  Symmetry confining(Square first) const {
    if (has_pawns()) return Symmetry(file_of(first) > 3 ? Symmetry::kFlipFiles : 0);
    const unsigned flips = (file_of(first) > 3 ? Symmetry::kFlipFiles : 0) |
                           (rank_of(first) > 3 ? Symmetry::kFlipRanks : 0);
    const Square corner = Symmetry(flips)(first);
    return Symmetry(flips | (rank_of(corner) > file_of(corner) ? Symmetry::kTranspose : 0));
  }

  // The row of White to move, with no reordering. The first man must be confined.
  std::size_t row_of(const Squares& squares) const;
  Squares squares_of(std::size_t row) const;
  // The men of a row, unless two share a square.
  std::optional<Board> board_of(const Squares& squares) const;
  // The squares that are left for the lane.
  Bitboard lanes_on(const Board& board) const;
  // Whether a row is the first of its kind.
  bool counts(std::size_t row) const;

  // Whether the colours have to be swapped for a position to be in this table.
  bool flips(Material material, Color side_to_move) const {
    return sides() == 1 ? side_to_move == kBlack : material != material_;
  }
  // The board has the men of a row, in the table's colours.
  Place place(const Board& board, Color side_to_move) const;
  // The board has all the men, which make `material`, in either colouring.
  Entry locate(const Board& board, Material material, Color side_to_move) const;

 private:
  Place first_place(const Squares& squares) const;

  Material material_;
  std::array<Man, kMostTableMen> men_{};
  int slots_ = 0;
  std::size_t rows_per_side_ = 1;
};

}  // namespace misere
