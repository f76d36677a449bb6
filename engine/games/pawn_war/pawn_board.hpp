#pragma once

#include <algorithm>
#include <bit>

#include "engine/core/symmetry.hpp"
#include "engine/games/pawn_war/position.hpp"

namespace misere {

inline constexpr Symmetry kUpsideDown(Symmetry::kFlipRanks);
inline constexpr Symmetry kLeftToRight(Symmetry::kFlipFiles);

// An unfinished pawn war as the side to move sees it: its pawns go north.
struct PawnBoard {
  Bitboard ours;
  Bitboard theirs;
  Bitboard passed = 0;  // the en-passant square

  static PawnBoard of(const PawnWarPosition& position) {
    const Color us = position.side_to_move();
    const auto seen = [us](Bitboard set) { return us == kWhite ? set : kUpsideDown(set); };
    const Square square = position.en_passant();
    return {seen(position.pawns(us)), seen(position.pawns(~us)),
            square != kNoSquare ? seen(bit(square)) : 0};
  }

  Bitboard empty() const { return ~(ours | theirs); }
  PawnBoard turned() const { return {kUpsideDown(theirs), kUpsideDown(ours)}; }

  // The same for mirror images, and wherever on the board the group of files stands.
  [[gnu::always_inline]] WideKey wide_key() const {
    assert((ours & theirs) == 0 && ((ours | theirs) & kLastRanks) == 0);
    const Bitboard marked = ours | passed << 16;  // rank 8 is free to hold the mark
    Bitboard files = ours | theirs;
    files |= files >> 32;
    files |= files >> 16;
    const auto used = static_cast<std::uint8_t>(files | files >> 8);
    const int west = std::countr_zero(used);
    const int east = std::countl_zero(used);
    const Bitboard first = marked >> west;
    const Bitboard second = theirs >> west;
    const Bitboard first_image = kLeftToRight(marked) >> east;
    const Bitboard second_image = kLeftToRight(theirs) >> east;
    const Key plain = mix(first) + second;
    const Key image = mix(first_image) + second_image;
    const Key check = mix(std::min(plain, image));
    return {mix(check + (plain < image ? second : second_image)), check};
  }

  Key key() const { return wide_key().check; }

  // The moves in which one of our pawns arrives if it just runs, whatever they do; 0 if none can.
  // All our pawns run at once here, against every square that their pawns could have reached.
  [[gnu::always_inline]] int race_length(bool en_passant) const {
    Bitboard reached = theirs;
    Bitboard guarded = pawn_attacks(kBlack, reached);
    const Bitboard stepped = shift<kNorth>(ours) & empty();
    const Bitboard may_go_on = stepped & rank_mask(2) & ~(en_passant ? guarded : 0);
    Bitboard runners = (stepped | (shift<kNorth>(may_go_on) & empty())) & ~guarded;
    for (int moves = 1; runners != 0; ++moves) {
      if ((runners & kRank8) != 0) return moves;
      const Bitboard pushed = shift<kSouth>(reached) & ~ours;
      reached |= pushed | (guarded & ours) | (shift<kSouth>(pushed & rank_mask(5)) & ~ours);
      if ((reached & kRank1) != 0) return 0;
      guarded = pawn_attacks(kBlack, reached);
      runners = shift<kNorth>(runners) & ~(ours | reached | guarded);
    }
    return 0;
  }

  // Whether they have to keep moving until a race of that length is over, so that they can't
  // escape into being stuck. Each pawn that is free to step needs a move to stop being so.
  bool they_outlast(int race) const {
    return popcount(shift<kSouth>(theirs) & empty()) >= race - 1;
  }

  // Roughly how many moves we can make without giving a pawn away. These decide zugzwangs.
  [[gnu::always_inline]] int tempo_moves() const {
    const Bitboard ahead = shift<kNorth>(ours);
    const Bitboard theirs_ahead = shift<kSouth>(theirs);
    const Bitboard attacked = beside(theirs_ahead);
    const Bitboard attacked_twice = shift<kEast>(theirs_ahead) & shift<kWest>(theirs_ahead);
    const Bitboard held =
        (beside(ahead) & ~attacked_twice) | (shift<kEast>(ahead) & shift<kWest>(ahead));
    const Bitboard quiet = empty() & ~attacked;
    const Bitboard first = ahead & empty() & (~attacked | held);
    const Bitboard second = shift<kNorth>(first) & quiet;
    return popcount(first) + popcount(second) + popcount(shift<kNorth>(second) & quiet);
  }

  // Our pawns that they can take and we can't take back.
  Bitboard hanging() const {
    return ours & pawn_attacks(kBlack, theirs) & ~pawn_attacks(kWhite, ours);
  }
};

}  // namespace misere
