#pragma once

#include "engine/core/bitboard.hpp"
#include "engine/core/cpu_path.hpp"
#include "engine/core/random.hpp"
#include "engine/rules/game.hpp"

namespace misere {

// White's rabbit against Black's hounds. The hounds only go forward, so no position recurs.
class RabbitPosition {
 public:
  static constexpr int kMostHounds = 4;

  static Result<RabbitPosition> from_setup(const Setup& setup, Rules rules);
  Setup to_setup() const;

  Square rabbit() const { return rabbit_; }
  Bitboard hounds() const { return hounds_; }
  char letter_at(Square square) const;
  Color side_to_move() const { return side_to_move_; }

  Key key() const { return mix(hounds_) ^ kZobrist.piece[side_to_move_][kKing][rabbit_]; }
  static int halfmove_clock() { return 0; }
  static bool is_dead_draw() { return false; }
  static bool is_capture(Move /*move*/) { return false; }

  bool rabbit_is_home() const { return rank_of(rabbit_) == 7; }
  Outcome final_outcome() const {
    if (rabbit_is_home()) return {Ending::kReachedLastRank, kWhite};
    return {Ending::kLoserHasNoMove, ~side_to_move_};
  }

  // The move must be legal.
  RabbitPosition after(Move move) const {
    assert(contains(side_to_move_ == kWhite ? bit(rabbit_) : hounds_, move.from()));
    assert(!contains(hounds_ | bit(rabbit_), move.to()));
    RabbitPosition next = *this;
    if (side_to_move_ == kWhite) {
      next.rabbit_ = move.to();
    } else {
      next.hounds_ ^= bit(move.from()) | bit(move.to());
    }
    next.side_to_move_ = ~side_to_move_;
    return next;
  }

 private:
  RabbitPosition() = default;

  Bitboard hounds_ = 0;
  Square rabbit_ = kNoSquare;
  Color side_to_move_ = kWhite;
};

inline namespace MISERE_PATH {

constexpr Bitboard diagonal_neighbours(Bitboard set) {
  return beside(shift<kNorth>(set) | shift<kSouth>(set));
}

inline void generate_moves(const RabbitPosition& position, MoveList& moves) {
  if (position.rabbit_is_home()) return;
  const Bitboard empty = ~(position.hounds() | bit(position.rabbit()));
  if (position.side_to_move() == kWhite) {
    moves.add(position.rabbit(), diagonal_neighbours(bit(position.rabbit())) & empty);
  } else {
    moves.add_steps(kSouthWest, shift<kSouthWest>(position.hounds()) & empty);
    moves.add_steps(kSouthEast, shift<kSouthEast>(position.hounds()) & empty);
  }
}

}  // namespace MISERE_PATH
}  // namespace misere
