#pragma once

#include <array>
#include <atomic>
#include <memory>

#include "engine/tablebase/table.hpp"

namespace misere {

// Solves the slices of a table whose lane is a piece, in steps so short that a game's clock can
// interrupt it.
class SliceSolver {
 public:
  // For each side that the table keeps: its rows of the slice, and a byte for each of their lanes.
  // Only the plies of losses are written.
  struct Output {
    std::array<ResultRow*, 2> results{};
    std::array<std::uint8_t*, 2> plies{};
  };

  SliceSolver(const Layout& layout, const KnownResults& known);
  ~SliceSolver();

  // The memory that one takes, without its output.
  static std::size_t bytes(const Layout& layout);

  void start(std::size_t first_row, const Output& output);
  // False once the slice is solved.
  bool advance();

 private:
  class Work;

  std::unique_ptr<Work> work_;
};

// Fills the family's head, which must be empty and have room for its plies. Once `stop` is set, it
// returns soon, and the table is of no use.
void solve_table(Table& head, const TableFamily& family, const std::atomic<bool>& stop);

// The most memory that this takes beside the tables.
std::size_t working_bytes(const Layout& layout);

}  // namespace misere
