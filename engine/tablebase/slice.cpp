#include "engine/tablebase/slice.hpp"

#include <algorithm>

namespace misere {
namespace {

constexpr std::array kPieceTypes = {kKnight, kBishop, kRook, kQueen, kKing};

// The pawns on their squares, and the pieces anywhere.
struct Placement {
  Placement without_pawn(Color color, Square square) const {
    Placement next{material.without({color, kPawn}), pawns};
    next.pawns.clear(bit(square));
    return next;
  }
  Placement with(Man man, Square square) const {
    Placement next{material.with(man), pawns};
    if (man.type == kPawn) next.pawns.put(man.color, kPawn, square);
    return next;
  }

  Material material;
  Board pawns;
};

Placement placement_of(const Board& board) {
  Placement placement{Material::of(board), board};
  placement.pawns.clear(board.occupied() & ~board.men(kPawn));
  return placement;
}

Placement placement_of(const Slice& slice) {
  if (slice.is_one_position()) return placement_of(slice.position().board());
  const Layout layout(slice.material);
  const Layout::Squares squares = layout.squares_of(slice.first_row(layout));
  Placement placement{slice.material, {}};
  for (int slot = 0; slot < slice.material.pawns(); ++slot)
    placement.pawns.put(layout.man(slot).color, kPawn, squares[slot]);
  return placement;
}

// Collects slices, without asking whether the pieces could really make the moves that lead there.
class SliceList {
 public:
  explicit SliceList(Variant variant) : variant_(variant) {}

  void add(const Placement& placement, Color side_to_move) {
    const Material material = placement.material;
    if (material.men(kWhite) == 0 || material.men(kBlack) == 0) return;
    if (material.pawns() == 0) return add({material.of_table(), variant_, 0});
    Board board = placement.pawns;
    Square free = kA1;
    for (const Color color : {kWhite, kBlack}) {
      for (const PieceType type : kPieceTypes) {
        for (int left = material.count({color, type}); left > 0; --left)
          board.put(color, type, std::exchange(free, shifted(free, kEast)));
      }
    }
    const Layout layout(material.of_table());
    add({layout.material(), variant_, Slice::locate(layout, board, material, side_to_move).index});
  }

  void add_moves(const Placement& from, Color us) {
    add_captures(from, us);
    for (const Square square : SquaresOf(from.pawns.men(us))) {
      const Placement lifted = from.without_pawn(us, square);
      const PawnPushes pushes(us, bit(square), ~from.pawns.occupied());
      if (pushes.single != 0) add_arrivals(lifted, us, first_square(pushes.single));
      if (pushes.twice == 0) continue;
      const Placement after = lifted.with({us, kPawn}, first_square(pushes.twice));
      add(after, ~us);
      // A position with en passant is in no table, so its captures are looked up.
      if ((beside(pushes.twice) & from.pawns.men(~us)) == 0) continue;
      add_captures(after, ~us);
      add_captures(lifted.with({us, kPawn}, first_square(pushes.single)), ~us);
    }
  }

  std::vector<Slice> take() {
    std::sort(slices_.begin(), slices_.end(), [](const Slice& left, const Slice& right) {
      return left.material == right.material ? left.index < right.index
                                             : left.material.comes_before(right.material);
    });
    return std::move(slices_);
  }

 private:
  void add(const Slice& slice) {
    if (std::find(slices_.begin(), slices_.end(), slice) == slices_.end()) slices_.push_back(slice);
  }

  void add_arrivals(const Placement& lifted, Color us, Square to) {
    if (!contains(kLastRanks, to)) return add(lifted.with({us, kPawn}, to), ~us);
    for (const PieceType type : kPromotions) add(lifted.with({us, type}, to), ~us);
  }

  void add_captures(const Placement& from, Color us) {
    const bool has_piece = from.material.men(us) > from.material.count({us, kPawn});
    // `squares` are where the victim may stand.
    const auto take = [&](const Placement& rest, Bitboard squares) {
      if (has_piece) add(rest, ~us);
      for (const Square pawn : SquaresOf(from.pawns.men(us))) {
        for (const Square to : SquaresOf(attacks_of(us, kPawn, pawn, 0) & squares))
          add_arrivals(rest.without_pawn(us, pawn), us, to);
      }
    };
    for (const Square victim : SquaresOf(from.pawns.men(~us)))
      take(from.without_pawn(~us, victim), bit(victim));
    for (const PieceType type : kPieceTypes) {
      if (from.material.count({~us, type}) > 0)
        take({from.material.without({~us, type}), from.pawns}, ~from.pawns.occupied());
    }
  }

  Variant variant_;
  std::vector<Slice> slices_;
};

}  // namespace

Slice::Place Slice::locate(const Layout& layout, std::size_t row) {
  assert(layout.lane().type != kPawn && row < layout.rows());
  const std::size_t size = layout.rows_in_slice();
  const Color side = layout.side_to_move(row);
  const auto in_side = static_cast<std::uint32_t>(row - side * layout.rows_per_side());
  if (!layout.has_pawns()) return {0, row, kA1};
  return {in_side >> first_square(size), side * size + (in_side & (size - 1)), kA1};
}

Slice::Place Slice::locate(const Layout& layout, const Board& board, Material material,
                           Color side_to_move) {
  const Layout::Entry entry = layout.locate(board, material, side_to_move);
  if (layout.lane().type != kPawn) {
    Place place = locate(layout, entry.row);
    place.lane = entry.lane;
    return place;
  }
  // Of like pawns, a position and its mirror image may have different ones for the lane.
  const Layout::Entry mirrored =
      layout.locate(board.turned(Symmetry(Symmetry::kFlipFiles)), material, side_to_move);
  return {static_cast<std::uint32_t>(std::min(Table::index_of(entry), Table::index_of(mirrored))),
          0, kA1};
}

std::vector<Slice> Slice::to_probe(const LosingPosition& position) {
  SliceList list(table_variant(position.rules().variant));
  if (const LosingMoveGenerator generator(position); generator.must_capture()) {
    MoveList captures;
    generator.add_captures(captures);
    for (const Move move : captures)
      list.add(placement_of(position.after(move).board()), ~position.side_to_move());
    return list.take();
  }
  // A win's plies come from its moves, so the other side's moves are looked up too.
  const Placement placement = placement_of(position.board());
  for (const Color side : {kWhite, kBlack}) {
    if (side != position.side_to_move() &&
        position.board().men(kPawn) == position.board().occupied())
      continue;
    list.add(placement, side);
    list.add_moves(placement, side);
  }
  return list.take();
}

LosingPosition Slice::position() const {
  assert(is_one_position());
  const Layout layout(material);
  const std::size_t row = index / kSquareCount;
  Board board = *layout.board_of(layout.squares_of(row));
  board.put(layout.lane().color, kPawn, static_cast<Square>(index % kSquareCount));
  return LosingPosition::of(board, layout.side_to_move(row), {variant});
}

std::uint64_t Slice::work() const {
  constexpr std::uint64_t kOverhead = 40;
  return kOverhead + 2 * Layout(material).rows_in_slice();
}

int Slice::steps_left() const {
  const Board pawns = placement_of(*this).pawns;
  int steps = 0;
  for (const Color color : {kWhite, kBlack}) {
    for (const Square square : SquaresOf(pawns.men(color)))
      steps += 7 - relative_rank(color, square);
  }
  return steps;
}

std::vector<Slice> Slice::needs() const {
  SliceList list(variant);
  const Placement placement = placement_of(*this);
  for (const Color side : {kWhite, kBlack}) {
    if (!is_one_position() || side == position().side_to_move()) list.add_moves(placement, side);
  }
  std::vector<Slice> needed = list.take();
  assert(std::count(needed.begin(), needed.end(), *this) == 0);
  return needed;
}

}  // namespace misere
