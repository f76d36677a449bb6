#pragma once

#include <cstdint>
#include <vector>

#include "engine/tablebase/layout.hpp"
#include "engine/tablebase/value.hpp"

namespace misere {

inline constexpr std::array kTableVariants = {Variant::kAntichess, Variant::kSuicide};

// Antichess and giveaway share their tables.
constexpr Variant table_variant(Variant variant) {
  return variant == Variant::kSuicide ? Variant::kSuicide : Variant::kAntichess;
}

// A whole table in memory, to make or check it.
struct Table {
  Table(Material material, bool with_plies)
      : layout(material),
        results(layout.rows()),
        plies(with_plies ? layout.rows() * kSquareCount : 0) {}

  static std::size_t index_of(Layout::Entry entry) { return entry.row * kSquareCount + entry.lane; }

  Layout layout;
  std::vector<ResultRow> results;
  // Only those of lost positions are stored. A win's follow from its moves.
  std::vector<std::uint8_t> plies;
};

// One table, and those that its moves lead to.
class TableFamily {
 public:
  TableFamily(Variant variant, const Table& head, std::vector<Table> successors)
      : rules_{variant}, head_(head), successors_(std::move(successors)) {}

  Rules rules() const { return rules_; }

  const Table& table_of(Material material) const {
    const Material wanted = material.of_table();
    if (wanted == head_.layout.material()) return head_;
    return *std::find_if(successors_.begin(), successors_.end(), [wanted](const Table& table) {
      return table.layout.material() == wanted;
    });
  }

  // Of a position that is at most one move from the head's.
  int wdl(const LosingPosition& position) const {
    if (position.board().men(position.side_to_move()) == 0) return TableValue::kWin;
    if (position.en_passant() != kNoSquare) {
      const auto result = [this](const LosingPosition& child) { return TableValue{wdl(child)}; };
      return best_by_successors(position, result)->value.wdl;
    }
    const Material material = Material::of(position.board());
    const Table& table = table_of(material);
    const auto entry = table.layout.locate(position.board(), material, position.side_to_move());
    return table.results[entry.row].wdl(entry.lane);
  }

  // Calls `visit(position, entry)` for each position of one of the head's rows, if that counts.
  template <class Visit>
  void for_each_position(std::size_t row, Visit visit) const {
    const Layout& layout = head_.layout;
    if (!layout.counts(row)) return;
    const Board others = *layout.board_of(layout.squares_of(row));
    for (const Square lane : SquaresOf(layout.lanes_on(others))) {
      Board board = others;
      board.put(layout.lane().color, layout.lane().type, lane);
      visit(LosingPosition::of(board, layout.side_to_move(row), rules_), Layout::Entry{row, lane});
    }
  }

 private:
  Rules rules_;
  const Table& head_;
  std::vector<Table> successors_;
};

}  // namespace misere
