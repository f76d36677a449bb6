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

}  // namespace

BestResults Exits::captures(const Board& board, Color us) {
  BestResults best;
  for (const Square from : SquaresOf(board.men(us))) add_captures_by(best, board, us, from);
  if (lane_.color != us) return best;
  for (const Square victim : SquaresOf(board.men(~us))) {
    const Bitboard lanes = attacks_of(us, lane_.type, victim, board.occupied()) & ~board.occupied();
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
    if (lane_.color != us) {
      best.add(remembered(without(board, bit(from)), {us, arrival}, ~us), attacked & empty);
    }
  });
}

BestResults Exits::pawn_steps(const Board& board, Color us) {
  BestResults best;
  const Bitboard empty = ~board.occupied();
  for (const Square from : SquaresOf(board.men(us, kPawn))) {
    const PawnPushes pushes(us, bit(from), empty);
    if (pushes.single == 0) continue;
    for_each_arrival(kPawn, pushes.single, [&](PieceType arrival) {
      best.add(look_up(moved(board, from, first_square(pushes.single), {us, arrival}), lane_, ~us),
               empty & ~pushes.single);
    });
    if (pushes.twice == 0) continue;
    const Square to = first_square(pushes.twice);
    best.add(after_double_step(moved(board, from, to, {us, kPawn}), us, to), empty & ~pushes.all());
  }
  return best;
}

ResultRow Exits::after_double_step(const Board& board, Color us, Square to) {
  const Bitboard takers = beside(bit(to)) & board.men(~us, kPawn);
  if (takers == 0) return look_up(board, lane_, ~us);
  BestResults best = captures(board, ~us);
  for (const Square from : SquaresOf(takers)) {
    const Board taken =
        moved(without(board, bit(to)), from, shifted(to, -forward(us)), {~us, kPawn});
    best.add(remembered(taken, lane_, us), kAllLanes);
  }
  return best.row();
}

ResultRow Exits::look_up(const Board& board, Man lane, Color side_to_move) const {
  const Material material = Material::of(board).with(lane);
  if (material.men(side_to_move) == 0) return {.won = kAllLanes};
  const Table& table = family_.table_of(material);
  const Layout& layout = table.layout;
  const bool flip = layout.flips(material, side_to_move);
  if (layout.lane() == Man{flip ? ~lane.color : lane.color, lane.type}) {
    const Layout::Place place =
        layout.place(board.seen_by(flip ? kBlack : kWhite), flip ? ~side_to_move : side_to_move);
    const ResultRow row = table.results[place.row].turned(place.symmetry.inverse());
    return flip ? row.turned(Symmetry(Symmetry::kFlipRanks)) : row;
  }
  ResultRow row;
  for (const Square square :
       SquaresOf(~board.occupied() & ~(lane.type == kPawn ? kLastRanks : 0))) {
    Board whole = board;
    whole.put(lane.color, lane.type, square);
    const Layout::Entry entry = layout.locate(whole, material, side_to_move);
    const ResultRow& found = table.results[entry.row];
    row.won |= ((found.won >> entry.lane) & 1) << square;
    row.lost |= ((found.lost >> entry.lane) & 1) << square;
    row.spoilt |= ((found.spoilt >> entry.lane) & 1) << square;
  }
  return row;
}

const ResultRow& Exits::remembered(const Board& board, Man lane, Color side_to_move) {
  const std::uint64_t key = mix(board.hash() + 4 * lane.type + 2 * lane.color + side_to_move);
  Remembered& slot = memory_[key & (memory_.size() - 1)];
  if (slot.board.differences(board) != 0 || slot.lane != lane ||
      slot.side_to_move != side_to_move) {
    slot = {board, lane, side_to_move, look_up(board, lane, side_to_move)};
  }
  return slot.row;
}

}  // namespace misere
