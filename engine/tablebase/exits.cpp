#include "engine/tablebase/exits.hpp"

#include "engine/core/random.hpp"

namespace misere {
namespace {

constexpr Bitboard kAllLanes = ~Bitboard{0};

// Calls `visit(type)` for what a man can be after a move to one of `targets`.
template <class Visit>
void for_each_arrival(PieceType type, Bitboard targets, Visit visit) {
  if (type != kPawn || (targets & kLastRanks) == 0) return visit(type);
  for (const PieceType promoted : kPromotions) visit(promoted);
}

Board without(Board board, Bitboard squares) {
  board.clear(squares);
  return board;
}

Board moved(const Board& board, Square from, Square to, Man arrival) {
  Board result = without(board, bit(from) | bit(to));
  result.put(arrival.color, arrival.type, to);
  return result;
}

// Exchanges the bits' places with the words'.
void transpose(std::array<Bitboard, kSquareCount>& words) {
  Bitboard mask = 0xffffffff;
  for (int span = 32; span > 0; span /= 2, mask ^= mask << span) {
    for (int first = 0; first < kSquareCount; first += 2 * span) {
      for (int at = first; at < first + span; ++at) {
        const Bitboard differing = ((words[at] >> span) ^ words[at + span]) & mask;
        words[at] ^= differing << span;
        words[at + span] ^= differing;
      }
    }
  }
}

std::uint64_t key_of(const Board& board, Man lane, Color side_to_move) {
  return mix(board.hash() + 4 * lane.type + 2 * lane.color + side_to_move);
}

// A table's lane, in the colours of a position.
Man lane_of(const Layout& layout, bool flip) {
  return {flip ? ~layout.lane().color : layout.lane().color, layout.lane().type};
}

}  // namespace

BestResults Exits::captures(const Board& board, Color us) {
  BestResults best;
  for (const Square from : SquaresOf(board.men(us))) add_captures_by(best, board, us, from);
  if (lane_.color != us) return best;
  for (const Square victim : SquaresOf(board.men(~us))) {
    const Bitboard lanes = attacks_of(us, lane_.type, victim, board.occupied()) & ~board.occupied();
    if (lanes == 0) continue;
    ResultRow same_for_all;
    same_for_all.set(kAllLanes, remembered(without(board, bit(victim)), lane_, ~us).wdl(victim));
    best.add(same_for_all, lanes);
  }
  return best;
}

void Exits::add_captures_by(BestResults& best, const Board& board, Color us, Square from) {
  const PieceType type = board.type_at(from);
  const Bitboard empty = ~board.occupied();
  const Bitboard attacked = attacks_of(us, type, from, board.occupied());
  for_each_arrival(type, attacked, [&](PieceType arrival) {
    for (const Square to : SquaresOf(attacked & board.men(~us))) {
      best.add(remembered(moved(board, from, to, {us, arrival}), lane_, ~us),
               empty & ~between(from, to));
    }
    // A man that takes the lane becomes the lane.
    if (lane_.color != us && (attacked & empty) != 0) {
      const Bitboard lanes = arrival == kPawn ? attacked : kAllLanes;
      best.add(remembered(without(board, bit(from)), {us, arrival}, ~us, lanes), attacked & empty);
    }
  });
}

BestResults Exits::pawn_steps(const Board& board, Color us, Bitboard lanes) {
  BestResults best;
  const Bitboard empty = ~board.occupied();
  for (const Square from : SquaresOf(board.men(us, kPawn))) {
    const PawnPushes pushes(us, bit(from), empty);
    if (pushes.single == 0) continue;
    for_each_arrival(kPawn, pushes.single, [&](PieceType arrival) {
      const Board next = moved(board, from, first_square(pushes.single), {us, arrival});
      best.add(look_up(next, lane_, ~us, lanes), lanes & empty & ~pushes.single);
    });
    if (pushes.twice == 0) continue;
    const Square to = first_square(pushes.twice);
    best.add(after_double_step(moved(board, from, to, {us, kPawn}), us, to), empty & ~pushes.all());
  }
  return best;
}

ResultRow Exits::after_double_step(const Board& board, Color us, Square to) {
  const Bitboard takers = beside(bit(to)) & board.men(~us, kPawn);
  if (takers == 0) return look_up(board, lane_, ~us, kAllLanes);
  BestResults best = captures(board, ~us);
  for (const Square from : SquaresOf(takers)) {
    const Board taken =
        moved(without(board, bit(to)), from, shifted(to, -forward(us)), {~us, kPawn});
    best.add(remembered(taken, lane_, us), kAllLanes);
  }
  return best.row();
}

ResultRow Exits::look_up(const Board& board, Man lane, Color side_to_move, Bitboard lanes) const {
  const Material material = Material::of(board).with(lane);
  if (material.men(side_to_move) == 0) return {.won = kAllLanes};
  const TableResults& table = known_.table_of(material);
  const Layout& layout = table.layout;
  const bool flip = layout.flips(material, side_to_move);
  if (lane.type != kPawn && lane == lane_of(layout, flip)) {
    const Layout::Place place =
        layout.place(board.seen_by(flip ? kBlack : kWhite), flip ? ~side_to_move : side_to_move);
    const ResultRow row = table.row(place.row).turned(place.symmetry.inverse());
    return flip ? row.turned(Symmetry(Symmetry::kFlipRanks)) : row;
  }
  ResultRow row;
  for (const Square square : SquaresOf(lanes & ~board.occupied())) {
    Board whole = board;
    whole.put(lane.color, lane.type, square);
    row.set(bit(square), table.wdl(whole, material, side_to_move));
  }
  return row;
}

// In a table with another lane, a row takes a look-up for each square. But so do 64 rows at once.
ResultRow Exits::look_up_by_blocks(const Board& board, Man lane, Color side_to_move,
                                   Bitboard lanes) {
  const Material material = Material::of(board).with(lane);
  if (lane.type == kPawn || material.men(side_to_move) == 0)
    return look_up(board, lane, side_to_move, lanes);
  const Layout& layout = known_.table_of(material).layout;
  const Man inner = lane_of(layout, layout.flips(material, side_to_move));
  if (inner == lane) return look_up(board, lane, side_to_move, lanes);

  const Square at = first_square(board.men(inner.color, inner.type));
  const Board rest = without(board, bit(at));
  std::unique_ptr<Block>& block =
      blocks_[mix(key_of(rest, lane, side_to_move) + 2 * inner.type + inner.color) &
              (blocks_.size() - 1)];
  if (!block || block->board.differences(rest) != 0 || block->lane != lane ||
      block->inner != inner || block->side_to_move != side_to_move) {
    block = std::make_unique<Block>(Block{rest, lane, inner, side_to_move, {}});
    auto& [won, lost, cursed] = block->planes;
    for (const Square square : SquaresOf(~rest.occupied())) {
      Board others = rest;
      others.put(lane.color, lane.type, square);
      const ResultRow row = look_up(others, inner, side_to_move, kAllLanes);
      std::tie(won[square], lost[square], cursed[square]) = std::tie(row.won, row.lost, row.cursed);
    }
    for (auto& plane : block->planes) transpose(plane);
  }
  return {block->planes[0][at], block->planes[1][at], block->planes[2][at]};
}

const ResultRow& Exits::remembered(const Board& board, Man lane, Color side_to_move,
                                   Bitboard lanes) {
  Remembered& slot = memory_[key_of(board, lane, side_to_move) & (memory_.size() - 1)];
  if (slot.board.differences(board) != 0 || slot.lane != lane ||
      slot.side_to_move != side_to_move || slot.lanes != lanes) {
    slot = {board, lane, side_to_move, lanes, look_up_by_blocks(board, lane, side_to_move, lanes)};
  }
  return slot.row;
}

}  // namespace misere
