#include "engine/tablebase/layout.hpp"

#include <algorithm>
#include <tuple>

#include "engine/rules/pawn_moves.hpp"

namespace misere {
namespace {

constexpr int kPawnSquares = 48;
constexpr int kFirstPawnSquares = kPawnSquares / 2;

constexpr int place_in_triangle(Square square) {
  const int rank = rank_of(square);
  return file_of(square) + rank * (7 - rank) / 2;
}

// The lane's moves are made all at once, so it should have many. The first man's moves need a
// symmetry, so it should have few. Like men can share rows only if neither is the lane.
auto order_in_row(Material material, Man man) {
  constexpr std::array<int, kPieceTypeCount> kMobility = {0, 0, 1, 3, 4, 5, 2};
  return std::tuple(man.type != kPawn, -material.count(man), kMobility[man.type], man.color);
}

}  // namespace

Layout::Layout(Material material) : material_(material) {
  assert(material.men(kWhite) > 0 && material.men(kBlack) > 0 && material.men() <= kMostTableMen);
  assert(material == material.of_table());
  int placed = 0;
  for (const Color color : {kWhite, kBlack}) {
    for (const PieceType type : {kPawn, kKnight, kBishop, kRook, kQueen, kKing}) {
      const Man man{color, type};
      for (int left = material.count(man); left > 0; --left) {
        int at = placed++;
        for (; at > 0 && order_in_row(material, man) < order_in_row(material, men_[at - 1]); --at)
          men_[at] = men_[at - 1];
        men_[at] = man;
      }
    }
  }
  slots_ = material.men() - 1;
  rows_per_side_ = has_pawns() ? kFirstPawnSquares : kTriangle.size();
  for (int slot = 1; slot < slots_; ++slot) {
    rows_per_side_ *= men_[slot].type == kPawn ? kPawnSquares : kSquareCount;
  }
}

int Layout::steps_left(std::size_t row) const {
  const Squares squares = squares_of(row);
  int steps = 0;
  for (int slot = 0; slot < slots_ && men_[slot].type == kPawn; ++slot)
    steps += 7 - relative_rank(men_[slot].color, squares[slot]);
  return steps;
}

std::size_t Layout::row_of(const Squares& squares) const {
  const Square first = squares[0];
  assert(confining(first)(first) == first);
  std::size_t row =
      has_pawns() ? 4 * (rank_of(first) - 1) + file_of(first) : place_in_triangle(first);
  for (int slot = 1; slot < slots_; ++slot) {
    row = men_[slot].type == kPawn ? row * kPawnSquares + squares[slot] - kNorth
                                   : row * kSquareCount + squares[slot];
  }
  assert(row < rows_per_side_);
  return row;
}

Layout::Squares Layout::squares_of(std::size_t row) const {
  assert(row < rows());
  if (row >= rows_per_side_) row -= rows_per_side_;
  Squares squares{};
  for (int slot = slots_ - 1; slot > 0; --slot) {
    const bool is_pawn = men_[slot].type == kPawn;
    squares[slot] = static_cast<Square>(is_pawn ? row % kPawnSquares + kNorth : row % kSquareCount);
    row = is_pawn ? row / kPawnSquares : row / kSquareCount;
  }
  squares[0] = static_cast<Square>(has_pawns() ? row / 4 * 8 + row % 4 + kNorth : kTriangle[row]);
  return squares;
}

std::optional<Board> Layout::board_of(const Squares& squares) const {
  Board board;
  for (int slot = 0; slot < slots_; ++slot) {
    if (contains(board.occupied(), squares[slot])) return std::nullopt;
    board.put(men_[slot].color, men_[slot].type, squares[slot]);
  }
  return board;
}

Bitboard Layout::lanes_on(const Board& board) const {
  return ~board.occupied() & ~(lane().type == kPawn ? kLastRanks : 0);
}

bool Layout::counts(std::size_t row) const {
  const std::optional<Board> board = board_of(squares_of(row));
  return board && place(*board, side_to_move(row)).row == row;
}

Layout::Place Layout::first_place(const Squares& squares) const {
  Place best{rows_per_side_, Symmetry(0)};
  const auto consider = [&](int first, Symmetry symmetry) {
    Squares turned{};
    for (int slot = 0; slot < slots_; ++slot) turned[slot] = symmetry(squares[slot]);
    std::swap(turned[0], turned[first]);
    for (int slot = 2; slot < slots_; ++slot) {
      for (int at = slot; at > 1 && men_[at - 1] == men_[at] && turned[at - 1] > turned[at]; --at) {
        std::swap(turned[at - 1], turned[at]);
      }
    }
    if (const std::size_t row = row_of(turned); row < best.row) best = {row, symmetry};
    return turned[0];
  };
  for (int first = 0; first < slots_ && men_[first] == men_[0]; ++first) {
    const Symmetry symmetry = confining(squares[first]);
    const Square confined = consider(first, symmetry);
    if (!has_pawns() && file_of(confined) == rank_of(confined))
      consider(first, symmetry.transposed());
  }
  return best;
}

Layout::Place Layout::place(const Board& board, Color side_to_move) const {
  Squares squares{};
  Bitboard left = board.occupied();
  for (int slot = 0; slot < slots_; ++slot) {
    squares[slot] = first_square(left & board.men(men_[slot].color, men_[slot].type));
    left ^= bit(squares[slot]);
  }
  assert(left == 0);
  Place place = first_place(squares);
  if (side_to_move == kBlack) place.row += rows_per_side_;
  return place;
}

Layout::Entry Layout::locate(const Board& board, Material material, Color side_to_move) const {
  assert(material == Material::of(board) && material.of_table() == material_);
  const bool flip = flips(material, side_to_move);
  Board rest = board.seen_by(flip ? kBlack : kWhite);
  const Square square = first_square(rest.men(lane().color, lane().type));
  rest.clear(bit(square));
  const Place found = place(rest, flip ? ~side_to_move : side_to_move);
  assert(found.row < rows());
  return {found.row, found.symmetry(square)};
}

}  // namespace misere
