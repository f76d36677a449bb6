#pragma once

#include <cstdint>
#include <vector>

#include "engine/tablebase/table.hpp"

namespace misere {

// The unit in which tables are made on demand: a table's positions with one placement of the pawns.
// With nothing but pawns that is a single position.
struct Slice {
  // Where a position is: in which slice, in which of its rows, and in which lane.
  struct Place {
    std::uint32_t index;
    std::size_t row;
    Square lane;
  };

  struct Hash {
    std::size_t operator()(const Slice& slice) const {
      return static_cast<std::size_t>(mix(mix(slice.material.code()) + slice.index));
    }
  };

  // The board's men make `material`, in either colouring.
  static Place locate(const Layout& layout, const Board& board, Material material,
                      Color side_to_move);
  // Of a row whose lane is a piece.
  static Place locate(const Layout& layout, std::size_t row);
  // The slices that a position and each of its moves are looked up in. Both sides must have men.
  // One with a capture to make needs none of its own.
  static std::vector<Slice> to_probe(const LosingPosition& position);

  bool is_one_position() const { return material.pawns() == material.men(); }
  // It must be one.
  LosingPosition position() const;
  std::size_t first_row(const Layout& layout) const { return index * layout.rows_in_slice(); }
  // The time that making it takes, in the rows of a large slice that take as long.
  std::uint64_t work() const;
  // Of its pawns to their last ranks.
  int steps_left() const;
  // The slices that its captures and pawn moves lead to, the smaller tables' first.
  std::vector<Slice> needs() const;

  bool operator==(const Slice&) const = default;

  Material material;  // a table's
  Variant variant;    // a table_variant()
  std::uint32_t index;
};

}  // namespace misere
