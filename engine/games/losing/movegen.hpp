#pragma once

#include <array>

#include "engine/games/losing/position.hpp"
#include "engine/games/losing/reach.hpp"

namespace misere {
inline namespace MISERE_PATH {

inline constexpr std::array<PieceType, 5> kPromotions = {kKing, kRook, kKnight, kBishop, kQueen};
inline constexpr std::array<PieceType, 8> kPromotionByFile = {kRook, kKnight, kBishop, kQueen,
                                                              kKing, kBishop, kKnight, kRook};

constexpr int promotion_choices(Rules rules) {
  return rules.promotion == Promotion::kFile ? 1 : static_cast<int>(kPromotions.size());
}

// Calls `visit(move)` for each castling whose way is clear.
template <class Visit>
[[gnu::always_inline]] inline void for_each_castling(const LosingPosition& position, Color side,
                                                     Bitboard occupied, Visit visit) {
  if (position.castling_rights() == 0) return;
  for (const Castling& castling : kCastlings) {
    if (castling.color == side && (position.castling_rights() & castling.right) != 0 &&
        (castling.between & occupied) == 0) {
      visit(castling.move());
    }
  }
}

class LosingMoveGenerator {
 public:
  // `us` is the side to move. A caller that knows it at compile time gets code for that side.
  [[gnu::always_inline]] LosingMoveGenerator(const LosingPosition& position, Color us)
      : position_(position), us_(us), reach_(position.board(), us) {
    assert(us == position.side_to_move());
  }
  [[gnu::always_inline]] explicit LosingMoveGenerator(const LosingPosition& position)
      : LosingMoveGenerator(position, position.side_to_move()) {}

  const Reach& reach() const { return reach_; }

  bool must_capture() const {
    return (reach_.all() & position_.board().men(~us_)) != 0 || position_.en_passant() != kNoSquare;
  }

  [[gnu::always_inline]] void add_captures(MoveList& moves) const {
    const Bitboard enemies = position_.board().men(~us_);
    const Bitboard pawns = position_.board().men(us_, kPawn);
    if ((pawn_attacks(us_, pawns) & enemies) != 0) {
      const Bitboard ahead = advance(us_, pawns);
      add_pawn_moves(moves, forward(us_) + kWest, shift<kWest>(ahead) & enemies);
      add_pawn_moves(moves, forward(us_) + kEast, shift<kEast>(ahead) & enemies);
    }
    for (const Reach::Piece& piece : reach_) moves.add(piece.square, piece.attacks & enemies);
    if (const Square to = position_.en_passant(); to != kNoSquare) {
      for (const Square from : SquaresOf(pawn_attacks(~us_, bit(to)) & pawns)) {
        moves.push(Move(from, to));
      }
    }
    assert(!moves.empty() && position_.is_capture(moves[moves.size() - 1]));
  }

  // These are legal only when there is no capture.
  [[gnu::always_inline]] void add_quiet_moves(MoveList& moves) const {
    assert(!must_capture() && moves.empty());
    const Board& board = position_.board();
    if (board.men(~us_) == 0) return;  // they have won already
    const Bitboard empty = ~board.occupied();
    const PawnPushes pushes(us_, board.men(us_, kPawn), empty);
    add_pawn_moves(moves, forward(us_), pushes.single);
    moves.add_steps(2 * forward(us_), pushes.twice);
    for (const Reach::Piece& piece : reach_) moves.add(piece.square, piece.attacks & empty);
    for_each_castling(position_, us_, board.occupied(), [&moves](Move move) { moves.push(move); });
    if (position_.rules().blocked_pawn == BlockedPawn::kSwap && moves.empty()) {
      add_pawn_moves(moves, forward(us_), advance(us_, board.men(us_, kPawn)) & board.men(~us_));
    }
  }

  [[gnu::always_inline]] bool has_quiet_move() const {
    const Board& board = position_.board();
    Bitboard targets = advance(us_, board.men(us_, kPawn));
    for (const Reach::Piece& piece : reach_) targets |= piece.attacks;
    if ((targets & ~board.occupied()) != 0) return board.men(~us_) != 0;
    MoveList swaps;
    add_quiet_moves(swaps);
    return !swaps.empty();
  }

  [[gnu::always_inline]] void add_pawn_moves(MoveList& moves, int step, Bitboard targets) const {
    assert((std::rotr(targets, step) & ~position_.board().men(us_, kPawn)) == 0);
    moves.add_steps(step, targets & ~kLastRanks);
    if ((targets & kLastRanks) != 0) {
      add_promotions(moves, position_.rules().promotion, step, targets & kLastRanks);
    }
  }

 private:
  [[gnu::noinline]] static void add_promotions(MoveList& moves, Promotion rule, int step,
                                               Bitboard targets) {
    for (const Square to : SquaresOf(targets)) {
      const Square from = shifted(to, -step);
      if (rule == Promotion::kFile) {
        moves.push(Move(from, to, kPromotionByFile[file_of(to)]));
      } else {
        for (const PieceType type : kPromotions) moves.push(Move(from, to, type));
      }
    }
  }

  const LosingPosition& position_;
  Color us_;
  Reach reach_;
};

[[gnu::noinline]] inline void generate_moves(const LosingPosition& position, MoveList& moves) {
  assert(moves.empty());
  const LosingMoveGenerator generator(position);
  if (generator.must_capture()) {
    generator.add_captures(moves);
  } else {
    generator.add_quiet_moves(moves);
    assert(!is_sampled(position.key()) || generator.has_quiet_move() == !moves.empty());
  }
}

}  // namespace MISERE_PATH
}  // namespace misere
