#include "engine/games/losing/position.hpp"

#include "engine/games/losing/movegen.hpp"
#include "engine/messages/reading.hpp"

namespace misere {

Result<LosingPosition> LosingPosition::from_setup(const Setup& setup, Rules rules) {
  LosingPosition position;
  const Board& board = position.board_;
  for (const Square square : SquaresOf(~Bitboard{0})) {
    const char letter = setup.letters[square];
    if (letter == Setup::kEmpty) continue;
    const PieceType type = piece_type_of(letter);
    if (type == kNoPiece) {
      return Error{say::kNotAChessman.with(letter, square_name(square))};
    }
    if (type == kPawn && contains(kLastRanks, square)) {
      return Error{say::kPawnCannotStand.with(square_name(square))};
    }
    position.board_.put(color_of_letter(letter), type, square);
  }
  if (board.occupied() == 0) return Error{say::kBoardIsEmpty.with()};

  for (const Castling& castling : kCastlings) {
    if (rules.variant == Variant::kGiveaway && (setup.castling_rights & castling.right) != 0 &&
        contains(board.men(castling.color, kKing), castling.king) &&
        contains(board.men(castling.color, kRook), castling.rook)) {
      position.castling_rights_ |= castling.right;
    }
  }
  const Color us = setup.side_to_move;
  position.en_passant_ =
      usable_en_passant(setup, board.men(us, kPawn), board.men(~us, kPawn), board.occupied());
  position.side_to_move_ = us;
  position.halfmove_clock_ = setup.halfmove_clock;
  position.rules_ = rules;
  position.key_ = position.computed_key();
  assert(position.is_consistent());
  return position;
}

LosingPosition LosingPosition::of(const Board& board, Color side_to_move, Rules rules) {
  LosingPosition position;
  position.board_ = board;
  position.side_to_move_ = side_to_move;
  position.rules_ = rules;
  position.key_ = position.computed_key();
  assert(board.is_consistent() && (board.men(kPawn) & kLastRanks) == 0);
  return position;
}

Key LosingPosition::computed_key() const {
  Key key = kZobrist.castling[castling_rights_] ^ kZobrist.en_passant[en_passant_] ^
            (side_to_move_ == kBlack ? kZobrist.black_to_move : 0);
  for (const Color side : {kWhite, kBlack}) {
    for (const Square square : SquaresOf(board_.men(side)))
      key ^= kZobrist.piece[side][board_.type_at(square)][square];
  }
  return key;
}

bool LosingPosition::is_consistent() const {
  const Color us = side_to_move_;
  const auto fits = [this](const Castling& castling) {
    return (castling_rights_ & castling.right) == 0 ||
           (contains(board_.men(castling.color, kKing), castling.king) &&
            contains(board_.men(castling.color, kRook), castling.rook));
  };
  return board_.is_consistent() && (board_.men(kPawn) & kLastRanks) == 0 &&
         key_ == computed_key() && std::all_of(kCastlings.begin(), kCastlings.end(), fits) &&
         en_passant_ == usable_en_passant({.side_to_move = us, .en_passant = en_passant_},
                                          board_.men(us, kPawn), board_.men(~us, kPawn),
                                          board_.occupied());
}

Setup LosingPosition::to_setup() const {
  Setup setup{.side_to_move = side_to_move_,
              .castling_rights = castling_rights_,
              .en_passant = en_passant_,
              .halfmove_clock = halfmove_clock_};
  for (const Square square : SquaresOf(board_.occupied()))
    setup.letters[square] = letter_at(square);
  return setup;
}

bool LosingPosition::is_capture(Move move) const {
  if (board_.type_at(move.from()) == kPawn) return file_of(move.from()) != file_of(move.to());
  return contains(board_.occupied(), move.to());
}

Outcome LosingPosition::final_outcome() const {
  assert(!LosingMoveGenerator(*this).must_capture() &&
         !LosingMoveGenerator(*this).has_quiet_move());
  const Color us = side_to_move_;
  const int ours = popcount(board_.men(us));
  const int theirs = popcount(board_.men(~us));
  if (ours == 0 || theirs == 0) return {Ending::kLostAllMen, ours == 0 ? us : ~us};
  if (rules_.variant != Variant::kSuicide) return {Ending::kWinnerHasNoMove, us};
  if (ours == theirs) return {Ending::kEqualMen, std::nullopt};
  return {Ending::kFewerMen, ours < theirs ? us : ~us};
}

}  // namespace misere
