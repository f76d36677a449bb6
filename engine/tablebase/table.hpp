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

// The results of a table, or of the parts of it that someone will ask for.
class TableResults {
 public:
  explicit TableResults(Material material) : layout(material) {}
  TableResults(const TableResults&) = default;
  TableResults& operator=(const TableResults&) = default;
  virtual ~TableResults() = default;

  // The lane must be a piece.
  virtual ResultRow row(std::size_t number) const = 0;
  // The board's men make `material`, in either colouring.
  virtual int wdl(const Board& board, Material material, Color side_to_move) const {
    const Layout::Entry entry = layout.locate(board, material, side_to_move);
    return row(entry.row).wdl(entry.lane);
  }

  Layout layout;
};

// A whole table in memory, to make or check it.
struct Table final : TableResults {
  Table(Material material, bool with_plies)
      : TableResults(material),
        results(layout.rows()),
        plies(with_plies ? layout.rows() * kSquareCount : 0) {}

  static std::size_t index_of(Layout::Entry entry) { return entry.row * kSquareCount + entry.lane; }

  ResultRow row(std::size_t number) const override { return results[number]; }

  std::vector<ResultRow> results;
  // Only those of lost positions are stored. A win's follow from its moves.
  std::vector<std::uint8_t> plies;
};

// The results that the captures and pawn moves of some positions lead to.
class KnownResults {
 public:
  explicit KnownResults(Variant variant) : rules_{variant} {}
  KnownResults(const KnownResults&) = delete;
  KnownResults& operator=(const KnownResults&) = delete;
  virtual ~KnownResults() = default;

  Rules rules() const { return rules_; }
  virtual const TableResults& table_of(Material material) const = 0;

  int wdl(const LosingPosition& position) const {
    if (position.board().men(position.side_to_move()) == 0) return TableValue::kWin;
    if (position.en_passant() != kNoSquare) {
      const auto result = [this](const LosingPosition& child) { return TableValue{wdl(child)}; };
      return best_by_successors(position, result)->value.wdl;
    }
    const Material material = Material::of(position.board());
    return table_of(material).wdl(position.board(), material, position.side_to_move());
  }

 private:
  Rules rules_;
};

// One table, and those that its moves lead to.
class TableFamily final : public KnownResults {
 public:
  TableFamily(Variant variant, const Table& head, std::vector<Table> successors)
      : KnownResults(variant), head_(head), successors_(std::move(successors)) {}

  const Table& table_of(Material material) const override {
    const Material wanted = material.of_table();
    if (wanted == head_.layout.material()) return head_;
    return *std::find_if(successors_.begin(), successors_.end(), [wanted](const Table& table) {
      return table.layout.material() == wanted;
    });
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
      visit(LosingPosition::of(board, layout.side_to_move(row), rules()), Layout::Entry{row, lane});
    }
  }

 private:
  const Table& head_;
  std::vector<Table> successors_;
};

}  // namespace misere
