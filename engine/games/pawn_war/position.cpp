#include "engine/games/pawn_war/position.hpp"

#include <fmt/format.h>

#include "engine/messages/reading.hpp"

namespace misere {
namespace {

Phrase man_name(char letter) {
  static constexpr std::array kNames = {say::kTheKnight, say::kTheBishop, say::kTheRook,
                                        say::kTheQueen, say::kTheKing};
  const PieceType type = piece_type_of(letter);
  return type > kPawn ? kNames[type - kKnight].with() : fmt::format("'{}'", letter);
}

}  // namespace

Result<PawnWarPosition> PawnWarPosition::from_setup(const Setup& setup, Rules rules) {
  PawnWarPosition position;
  for (const Square square : SquaresOf(~Bitboard{0})) {
    const char letter = setup.letters[square];
    if (letter == Setup::kEmpty) continue;
    const Color color = color_of_letter(letter);
    const int rank = relative_rank(color, square);
    const PieceType type = piece_type_of(letter);
    if (type != kPawn && (type != kQueen || rank != 7)) {
      return Error{say::kNotAPawn.with(man_name(letter), square_name(square))};
    }
    if (rank == 0) return Error{say::kPawnCannotStand.with(square_name(square))};
    position.pawns_[color] |= bit(square);
  }
  if (position.occupied() == 0) return Error{say::kBoardIsEmpty.with()};
  if (popcount(position.occupied() & kLastRanks) > 1) {
    return Error{say::kTwoPawnsArrived.with()};
  }
  const Color us = setup.side_to_move;
  position.side_to_move_ = us;
  position.rules_ = rules;
  if (rules.en_passant) {
    position.en_passant_ = usable_en_passant(setup, position.pawns(us) & ~kLastRanks,
                                             position.pawns(~us), position.occupied());
  }
  return position;
}

char PawnWarPosition::letter_at(Square square) const {
  if (!contains(occupied(), square)) return Setup::kEmpty;
  return piece_letter(contains(kLastRanks, square) ? kQueen : kPawn,
                      contains(pawns_[kWhite], square) ? kWhite : kBlack);
}

Setup PawnWarPosition::to_setup() const {
  Setup setup{.side_to_move = side_to_move_, .en_passant = en_passant_};
  for (const Square square : SquaresOf(occupied())) setup.letters[square] = letter_at(square);
  return setup;
}

Outcome PawnWarPosition::final_outcome() const {
  if ((occupied() & kLastRanks) != 0) {
    return {Ending::kReachedLastRank, (occupied() & kRank8) != 0 ? kWhite : kBlack};
  }
  if (is_won()) return {Ending::kTookAllPawns, pawns_[kWhite] != 0 ? kWhite : kBlack};
  if (rules_.stuck == Stuck::kDraws) return {Ending::kStalemate, std::nullopt};
  return {Ending::kLoserHasNoMove, ~side_to_move_};
}

}  // namespace misere
