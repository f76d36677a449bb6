#include "engine/tablebase/solved_slice.hpp"

#include <algorithm>

namespace misere {
namespace {

constexpr std::size_t kBytesOfAnOpenRow = sizeof(ResultRow) + kSquareCount;

}  // namespace

SolvedSlice::SolvedSlice(std::size_t rows) {
  rows_.reserve(rows);
  starts_.reserve(rows / kRowsOfAGroup + 1);
}

void SolvedSlice::add_row(const ResultRow& results, const std::uint8_t* plies) {
  assert((results.won & results.lost) == 0 &&
         (results.cursed & ~(results.won | results.lost)) == 0);
  if (rows_.size() % kRowsOfAGroup == 0)
    starts_.push_back(static_cast<std::uint32_t>(details_.size()));
  Bitboard detailed = results.cursed;
  for (const Square lane : SquaresOf(results.lost))
    detailed |= static_cast<Bitboard>(plies[lane] != 1) << lane;
  for (const Square lane : SquaresOf(detailed))
    details_.push_back(contains(results.won, lane) ? kCursedWin : plies[lane]);
  rows_.push_back({results.won | detailed, results.lost | detailed});
  has_cursed_ = has_cursed_ || results.cursed != 0;
}

ResultRow SolvedSlice::results(std::size_t row) const {
  const auto [won, lost] = rows_[row];
  if (!has_cursed_) return {won & ~lost, lost};
  ResultRow results{won & ~lost, lost & ~won};
  for (const Square lane : SquaresOf(won & lost)) results.set(bit(lane), value(row, lane).wdl);
  return results;
}

TableValue SolvedSlice::value(std::size_t row, Square lane) const {
  assert(row < rows_.size());
  const auto [won, lost] = rows_[row];
  if (!contains(lost, lane)) return {contains(won, lane) ? TableValue::kWin : 0};
  if (!contains(won, lane)) return {-TableValue::kWin, 1};
  std::size_t at = starts_[row / kRowsOfAGroup] + popcount(won & lost & (bit(lane) - 1));
  for (std::size_t before = row - row % kRowsOfAGroup; before < row; ++before)
    at += popcount(rows_[before].won & rows_[before].lost);
  assert(at < details_.size());
  const int plies = details_[at];
  if (plies == kCursedWin) return {TableValue::kCursedWin};
  return TableValue{-TableValue::kWin, plies}.with_clock(0);
}

std::size_t SolvedSlice::bytes() const {
  constexpr std::size_t kBookkeeping = 320;  // of the heap, and of those that keep it
  return kBookkeeping + rows_.capacity() * sizeof(Row) + starts_.capacity() * sizeof(starts_[0]) +
         details_.capacity();
}

const SolvedSlice& SliceMaker::Part::slice_at(std::uint32_t index) const {
  const auto found = std::find_if(slices.begin(), slices.end(),
                                  [index](const auto& slice) { return slice.first == index; });
  assert(found != slices.end());
  return *found->second;
}

ResultRow SliceMaker::Part::row(std::size_t number) const {
  const Slice::Place place = Slice::locate(layout, number);
  return slice_at(place.index).results(place.row);
}

int SliceMaker::Part::wdl(const Board& board, Material material, Color side_to_move) const {
  const Slice::Place place = Slice::locate(layout, board, material, side_to_move);
  return slice_at(place.index).wdl(place.row, place.lane);
}

SliceMaker::SliceMaker(const Slice& slice, Needs needs)
    : KnownResults(slice.variant), slice_(slice), needs_(std::move(needs)) {
  for (const auto& [need, solved] : needs_) {
    assert(solved != nullptr && need.variant == slice.variant);
    if (parts_.empty() || parts_.back().layout.material() != need.material)
      parts_.emplace_back(need.material);
    parts_.back().slices.emplace_back(need.index, solved.get());
  }
  if (slice.is_one_position()) return;
  const Layout layout(slice.material);
  const std::size_t size = layout.rows_in_slice();
  rows_ = size * layout.sides();
  memory_.reset(new std::byte[rows_ * kBytesOfAnOpenRow]);
  results_ = reinterpret_cast<ResultRow*>(memory_.get());
  plies_ = reinterpret_cast<std::uint8_t*>(results_ + rows_);
  solver_.emplace(layout, static_cast<const KnownResults&>(*this));
  solver_->start(slice.first_row(layout),
                 {{results_, results_ + size}, {plies_, plies_ + size * kSquareCount}});
}

// The solver is gone before the rows are packed, and they take less than it did.
std::size_t SliceMaker::bytes(const Slice& slice) {
  const Layout layout(slice.material);
  return SliceSolver::bytes(layout) + layout.rows_in_slice() * layout.sides() * kBytesOfAnOpenRow;
}

const TableResults& SliceMaker::table_of(Material material) const {
  const Material wanted = material.of_table();
  const auto found = std::find_if(parts_.begin(), parts_.end(), [wanted](const Part& part) {
    return part.layout.material() == wanted;
  });
  assert(found != parts_.end());
  return *found;
}

void SliceMaker::solve_one_position() {
  const auto result = [this](const LosingPosition& child) { return TableValue{wdl(child)}; };
  const TableValue value = best_by_successors(slice_.position(), result)->value;
  ResultRow row;
  row.set(bit(kA1), value.wdl);
  const auto plies = static_cast<std::uint8_t>(value.plies);
  solved_->add_row(row, &plies);
}

std::shared_ptr<const SolvedSlice> SliceMaker::advance() {
  constexpr std::size_t kRowsToPack = 1024;
  if (solver_) {
    if (!solver_->advance()) solver_.reset();
    return nullptr;
  }
  if (!solved_) solved_ = std::make_shared<SolvedSlice>(rows_);
  if (slice_.is_one_position()) solve_one_position();
  const std::size_t end = std::min(solved_->rows() + kRowsToPack, rows_);
  for (std::size_t row = solved_->rows(); row < end; ++row)
    solved_->add_row(results_[row], plies_ + row * kSquareCount);
  if (end < rows_) return nullptr;
  solved_->finish();
  return std::move(solved_);
}

}  // namespace misere
