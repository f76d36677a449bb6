#pragma once

#include <memory>
#include <vector>

#include "engine/tablebase/retrograde.hpp"
#include "engine/tablebase/slice.hpp"

namespace misere {

// A slice's values, packed. Most positions are drawn, won, or lost at the next capture, and take
// two bits. Each of the others has both bits set, and a byte.
class SolvedSlice {
 public:
  explicit SolvedSlice(std::size_t rows);

  // `plies` has a byte for each lane.
  void add_row(const ResultRow& results, const std::uint8_t* plies);
  // After the last row.
  void finish() { details_.shrink_to_fit(); }

  ResultRow results(std::size_t row) const;
  int wdl(std::size_t row, Square lane) const {
    return has_cursed_ ? value(row, lane).wdl : results(row).wdl(lane);
  }
  // A win comes without its plies.
  TableValue value(std::size_t row, Square lane) const;
  std::size_t rows() const { return rows_.size(); }
  std::size_t bytes() const;

 private:
  struct Row {
    Bitboard won;
    Bitboard lost;
  };

  static constexpr std::size_t kRowsOfAGroup = 8;
  // A loss in one ply needs no byte, which leaves that value free.
  static constexpr std::uint8_t kCursedWin = 1;

  std::vector<Row> rows_;
  std::vector<std::uint32_t> starts_;  // of each group's details
  std::vector<std::uint8_t> details_;
  bool has_cursed_ = false;
};

// Makes one slice, in short steps.
class SliceMaker final : private KnownResults {
 public:
  using Needs = std::vector<std::pair<Slice, std::shared_ptr<const SolvedSlice>>>;

  // `needs` has all of the slice's, in their order.
  SliceMaker(const Slice& slice, Needs needs);

  // The most memory that making a slice takes, with the result.
  static std::size_t bytes(const Slice& slice);

  const Slice& slice() const { return slice_; }
  // The result, after the last step, and null before.
  std::shared_ptr<const SolvedSlice> advance();

 private:
  // The needed slices of one table.
  struct Part final : TableResults {
    using TableResults::TableResults;

    ResultRow row(std::size_t number) const override;
    int wdl(const Board& board, Material material, Color side_to_move) const override;
    const SolvedSlice& slice_at(std::uint32_t index) const;

    std::vector<std::pair<std::uint32_t, const SolvedSlice*>> slices;
  };

  const TableResults& table_of(Material material) const override;
  void solve_one_position();

  Slice slice_;
  Needs needs_;
  std::vector<Part> parts_;
  std::size_t rows_ = 1;
  // Not vectors, since clearing these at once would take too long.
  std::unique_ptr<std::byte[]> memory_;
  ResultRow* results_ = nullptr;
  std::uint8_t* plies_ = nullptr;
  std::optional<SliceSolver> solver_;
  std::shared_ptr<SolvedSlice> solved_;
};

}  // namespace misere
