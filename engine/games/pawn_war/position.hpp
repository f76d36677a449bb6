#pragma once

#include <array>

#include "engine/core/random.hpp"
#include "engine/rules/game.hpp"
#include "engine/rules/pawn_moves.hpp"

namespace misere {

// A pawn on its last rank has won, and is shown as a queen.
class PawnWarPosition {
 public:
  static Result<PawnWarPosition> from_setup(const Setup& setup, Rules rules);
  Setup to_setup() const;

  Bitboard pawns(Color color) const { return pawns_[color]; }
  Bitboard occupied() const { return pawns_[kWhite] | pawns_[kBlack]; }
  char letter_at(Square square) const;
  Rules rules() const { return rules_; }
  Color side_to_move() const { return side_to_move_; }
  // Set only while a pawn can really capture there.
  Square en_passant() const { return en_passant_; }

  Key key() const {
    return mix(pawns_[kWhite] + side_to_move_) ^ mix(~pawns_[kBlack]) ^
           kZobrist.en_passant[en_passant_];
  }
  static int halfmove_clock() { return 0; }
  static bool is_dead_draw() { return false; }
  static bool is_capture(Move move) { return file_of(move.from()) != file_of(move.to()); }

  // Whether a pawn has arrived or a side has none; being stuck is the only other end.
  bool is_won() const {
    return (occupied() & kLastRanks) != 0 || pawns_[kWhite] == 0 || pawns_[kBlack] == 0;
  }
  Outcome final_outcome() const;

  // The move must be legal.
  [[gnu::always_inline]] PawnWarPosition after(Move move) const {
    const Color us = side_to_move_;
    assert(!is_won() && contains(pawns_[us], move.from()));
    assert(is_capture(move) == (contains(occupied(), move.to()) || move.to() == en_passant_));
    const Bitboard to = bit(move.to());
    const Bitboard victim = move.to() == en_passant_ ? advance(~us, to) : to;
    const Bitboard ours = pawns_[us] ^ bit(move.from()) ^ to;
    const Bitboard theirs = pawns_[~us] & ~victim;
    const bool is_double_step = (move.from() ^ move.to()) == 2 * kNorth;
    const bool may_be_taken =
        (beside(to) & theirs & -static_cast<Bitboard>(is_double_step)) != 0 && rules_.en_passant;
    PawnWarPosition next = *this;
    next.pawns_ = {us == kWhite ? ours : theirs, us == kWhite ? theirs : ours};
    next.side_to_move_ = ~us;
    next.en_passant_ = may_be_taken ? shifted(move.from(), forward(us)) : kNoSquare;
    return next;
  }

  template <Color Us>
  [[gnu::always_inline]] PawnWarPosition bare_after(Move move) const {
    return after(move);
  }

 private:
  PawnWarPosition() = default;

  std::array<Bitboard, 2> pawns_{};
  Color side_to_move_ = kWhite;
  Square en_passant_ = kNoSquare;
  Rules rules_;
};

}  // namespace misere
