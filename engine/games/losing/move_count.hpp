#pragma once

#include "engine/games/losing/movegen.hpp"

// Counts the moves of the last two plies from the generator's sets, without listing most of them.
namespace misere {
inline namespace MISERE_PATH {

// How many moves `Side` has on a board, and how that changes if an enemy lands on an empty square.
// On an attacked square the newcomer must be taken, so the moves are its attackers. Anywhere else
// it can only block a pawn.
template <Color Side>
class MoveTally {
 public:
  // `lifted` is the enemy man that is about to land, or no square.
  [[gnu::always_inline]] MoveTally(const LosingPosition& position, Bitboard lifted) {
    const Board& board = position.board();
    const Bitboard occupied = board.occupied() ^ lifted;
    assert(popcount(lifted) <= 1 && (lifted & ~board.men(~Side)) == 0);
    const Bitboard enemies = board.men(~Side) ^ lifted;
    const Bitboard ahead = advance(Side, board.men(Side, kPawn));
    const PawnPushes pushes(Side, board.men(Side, kPawn), ~occupied);
    int quiet_moves = popcount(pushes.all());
    for (const Bitboard squares : {shift<kWest>(ahead), shift<kEast>(ahead)}) {
      captures_ += popcount(squares & enemies);
      attacked_ |= squares;
      add_attackers(squares);
    }
    if (const Bitboard promoting = ahead & kLastRanks; promoting != 0) {
      const int extra = promotion_choices(position.rules()) - 1;
      quiet_moves += extra * popcount(promoting & ~occupied);
      captures_ += extra * (popcount(shift<kWest>(promoting) & enemies) +
                            popcount(shift<kEast>(promoting) & enemies));
      unknown_ |= promoting | beside(promoting);
    }
    for_each_piece(board, Side, occupied, [&](PieceType /*type*/, Square square, Bitboard squares) {
      quiet_moves += popcount(squares & ~occupied);
      attacked_ |= squares;
      // A man that lands in front of a victim only takes its place.
      for (const Square victim : SquaresOf(squares & enemies)) {
        ++captures_;
        squares &= ~between(square, victim);
      }
      add_attackers(squares);
    });
    for_each_castling(position, Side, occupied, [&quiet_moves](Move /*move*/) { ++quiet_moves; });

    watched_ = attacked_ | ahead | advance(Side, pushes.single & relative_rank_mask(Side, 2));
    if (captures_ > 0) {
      moves_ = captures_;
      attacked_ = 0;  // the captures stay, wherever the man lands
    } else {
      moves_ = quiet_moves;
      blocks_step_ = pushes.single & ~attacked_;
      blocks_double_step_ = (pushes.twice | advance(~Side, pushes.twice)) & ~attacked_;
    }
  }

  // Without en passant and swaps.
  int moves() const { return moves_; }
  int captures() const { return captures_; }
  // An enemy that leaves any other square changes nothing.
  Bitboard watched() const { return watched_; }
  // Landings that the tally can't judge: promotion squares and those with over three attackers.
  Bitboard unknown() const { return unknown_; }

  // The sum, over some squares, of the moves after a landing there.
  [[gnu::always_inline]] int moves_after_landings(Bitboard squares) const {
    assert((squares & unknown_) == 0);
    return moves_ * popcount(squares & ~attacked_) + popcount(squares & ones_) +
           2 * popcount(squares & twos_) - popcount(squares & blocks_step_) -
           popcount(squares & blocks_double_step_);
  }

 private:
  [[gnu::always_inline]] void add_attackers(Bitboard squares) {
    const Bitboard carry = ones_ & squares;
    ones_ ^= squares;
    unknown_ |= twos_ & carry;
    twos_ ^= carry;
  }

  int moves_ = 0;
  int captures_ = 0;
  Bitboard attacked_ = 0;
  Bitboard ones_ = 0;  // the binary digits of each square's number of attackers
  Bitboard twos_ = 0;
  Bitboard blocks_step_ = 0;
  Bitboard blocks_double_step_ = 0;
  Bitboard watched_ = 0;
  Bitboard unknown_ = 0;
};

// Whether the generator's sets hold every move, so that the counts below apply.
inline bool counts_by_sets(const LosingPosition& position) {
  return position.rules().blocked_pawn == BlockedPawn::kStays;
}

// `Us` is the side to move, and has just been given the move.
template <Color Us>
[[gnu::always_inline]] inline int count_moves(const LosingPosition& position) {
  assert(position.side_to_move() == Us && counts_by_sets(position));
  const MoveTally<Us> tally(position, 0);
  if (position.en_passant() == kNoSquare) return tally.moves();
  const Bitboard takers = pawn_attacks(~Us, bit(position.en_passant()));
  return tally.captures() + popcount(takers & position.board().men(Us, kPawn));
}

// Returns the replies to most moves of `Us`, and lists the moves that have to be played out.
template <Color Us>
[[gnu::always_inline]] inline int count_replies(const LosingPosition& position, MoveList& rest) {
  const LosingMoveGenerator generator(position, Us);
  if (generator.must_capture()) {
    generator.add_captures(rest);
    return 0;
  }
  const Board& board = position.board();
  const Bitboard empty = ~board.occupied();
  const MoveTally<~Us> standing(position, 0);
  int replies = 0;
  for (const Reach::Piece& piece : generator.reach()) {
    const auto land = [&](const MoveTally<~Us>& tally) {
      replies += tally.moves_after_landings(piece.attacks & empty & ~tally.unknown());
      rest.add(piece.square, piece.attacks & empty & tally.unknown());
    };
    if (contains(standing.watched(), piece.square)) {
      land(MoveTally<~Us>(position, bit(piece.square)));
    } else {
      land(standing);
    }
  }

  constexpr int kUp = forward(Us);
  const PawnPushes pushes(Us, board.men(Us, kPawn), empty);
  const Bitboard allows_en_passant = beside(board.men(~Us, kPawn));
  const Bitboard hard_steps =
      pushes.single & (standing.unknown() | shift<kUp>(standing.watched()) | kLastRanks);
  const Bitboard hard_double_steps =
      pushes.twice & (standing.unknown() | shift<2 * kUp>(standing.watched()) | allows_en_passant);
  replies += standing.moves_after_landings(pushes.all() ^ hard_steps ^ hard_double_steps);
  if ((hard_steps | hard_double_steps) != 0) {
    generator.add_pawn_moves(rest, kUp, hard_steps);
    rest.add_steps(2 * kUp, hard_double_steps);
  }
  for_each_castling(position, Us, ~empty, [&rest](Move move) { rest.push(move); });
  return replies;
}

}  // namespace MISERE_PATH
}  // namespace misere
