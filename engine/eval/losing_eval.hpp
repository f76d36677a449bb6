#pragma once

#include <algorithm>

#include "engine/eval/losing_weights.hpp"
#include "engine/eval/score.hpp"
#include "engine/games/losing/movegen.hpp"

namespace misere {
inline namespace MISERE_PATH {

// Adds up terms, and blends their two weights by the number of men left.
class WeightSum {
 public:
  void add(const Weight& weight) {
    opening_ += weight.opening;
    ending_ += weight.ending;
  }
  void subtract(const Weight& weight) {
    opening_ -= weight.opening;
    ending_ -= weight.ending;
  }

  Score blend(int men) const {
    constexpr int kFullBoard = 32;
    const int phase = std::min(men, kFullBoard);
    return (opening_ * phase + ending_ * (kFullBoard - phase)) / kFullBoard;
  }

 private:
  int opening_ = 0;
  int ending_ = 0;
};

template <std::size_t Size>
const Weight& by_count(const std::array<Weight, Size>& weights, int count) {
  return weights[std::min<std::size_t>(count, Size - 1)];
}

// Where one side's men can go and what they attack.
struct Activity {
  Activity(const Board& board, Color color, const Reach& pieces)
      : side(color),
        reach(pieces),
        pushes(PawnPushes(side, board.men(side, kPawn), ~board.occupied()).all()) {
    const Bitboard ahead = advance(side, board.men(side, kPawn));
    Bitboard attacked = beside(ahead);
    attacked_twice = shift<kWest>(ahead) & shift<kEast>(ahead);
    destinations = pushes;
    for (const Reach::Piece& piece : reach) {
      attacked_twice |= attacked & piece.attacks;
      attacked |= piece.attacks;
      destinations |= piece.attacks & ~board.occupied();
    }
  }

  Color side;
  const Reach& reach;
  Bitboard pushes;
  Bitboard destinations;
  Bitboard attacked_twice;
};

// Mobility and zugzwang outweigh material in this game, so most terms count kinds of move.
template <class Sum>
[[gnu::always_inline]] inline void add_side_terms(Sum& sum, const SideWeights& weights,
                                                  const Board& board, const Activity& us,
                                                  const Activity& them, bool is_mover) {
  const Bitboard safe = ~board.occupied() & ~them.reach.all();
  const Bitboard exposed = ~board.occupied() & them.reach.all();
  int all_safe_moves = 0;
  const auto add_mobility = [&](PieceType type, Bitboard moves, Bitboard attacks) {
    const int safe_moves = popcount(moves & safe);
    all_safe_moves += safe_moves;
    sum.add(by_count(weights.safe_moves[type - kPawn], safe_moves));
    sum.add(by_count(weights.offers[type - kPawn], popcount(moves & exposed)));
    sum.add(by_count(weights.lures[type - kPawn], popcount(attacks & them.destinations)));
    if (const Bitboard victims = attacks & board.men(them.side); !is_mover && victims != 0) {
      sum.add(by_count(kLosingWeights.pending_captures[type - kPawn], popcount(victims) - 1));
    }
  };
  const auto add_square = [&](PieceType type, Square square) {
    const int file = std::min(file_of(square), 7 - file_of(square));
    const Weight& weight =
        kLosingWeights.squares[type - kPawn][relative_rank(us.side, square)][file];
    is_mover ? sum.add(weight) : sum.subtract(weight);
  };

  for (const Reach::Piece& piece : us.reach) {
    add_mobility(piece.type, piece.attacks, piece.attacks);
    add_square(piece.type, piece.square);
  }
  if (const Bitboard pawns = board.men(us.side, kPawn); pawns != 0) {
    add_mobility(kPawn, us.pushes, pawn_attacks(us.side, pawns));
    for (const Square square : SquaresOf(pawns)) add_square(kPawn, square);
    sum.add(by_count(weights.blocked_pawns, popcount(advance(us.side, pawns) & board.occupied())));
  }

  const int men = popcount(board.men(us.side));
  sum.add(by_count(weights.men, men - 1));
  if (men == 1) {
    const PieceType type = board.type_at(first_square(board.men(us.side)));
    sum.add(by_count(weights.last_man[type - kPawn], popcount(board.men(them.side)) - 1));
  }
  sum.add(by_count(weights.all_safe_moves, all_safe_moves));
  sum.add(by_count(weights.forcing_squares,
                   popcount(us.destinations & exposed & ~them.attacked_twice)));
}

// A position in which both sides have men and the side to move has no capture.
class QuietPosition {
 public:
  [[gnu::always_inline]] QuietPosition(const LosingPosition& position, const Reach& mover_reach)
      : board_(position.board()),
        waiter_reach_(board_, ~position.side_to_move()),
        mover_(board_, position.side_to_move(), mover_reach),
        waiter_(board_, ~position.side_to_move(), waiter_reach_) {}

  // Not counting a blocked pawn's swap.
  bool mover_can_move() const { return mover_.destinations != 0; }
  Bitboard attacked_by_waiter() const { return waiter_reach_.all(); }

  template <class Sum>
  void add_terms(Sum& sum) const {
    add_side_terms(sum, kLosingWeights.mover, board_, mover_, waiter_, true);
    add_side_terms(sum, kLosingWeights.waiter, board_, waiter_, mover_, false);
  }

  Score evaluate() const {
    WeightSum sum;
    add_terms(sum);
    return std::clamp(sum.blend(popcount(board_.occupied())), -kLargestEstimate, kLargestEstimate);
  }

 private:
  const Board& board_;
  Reach waiter_reach_;
  Activity mover_;
  Activity waiter_;
};

}  // namespace MISERE_PATH
}  // namespace misere
