#pragma once

#include <array>
#include <cstdint>

#include "engine/core/board.hpp"
#include "engine/rules/game.hpp"
#include "engine/rules/pawn_moves.hpp"

namespace misere {

struct Castling {
  CastlingRight right;
  Color color;
  Square king;
  Square rook;
  Bitboard between;

  constexpr Move move() const { return {king, shifted(king, rook > king ? 2 : -2)}; }
};

inline constexpr std::array<Castling, 4> kCastlings = {{
    {kWhiteShort, kWhite, kE1, kH1, 0x60},
    {kWhiteLong, kWhite, kE1, kA1, 0x0e},
    {kBlackShort, kBlack, kE8, kH8, Bitboard{0x60} << kA8},
    {kBlackLong, kBlack, kE8, kA8, Bitboard{0x0e} << kA8},
}};

// A position of antichess, giveaway or suicide. They differ only on rare paths, so one type
// carries its rules along and the search is compiled once for all of them.
class LosingPosition {
 public:
  // Drops castling rights and an en-passant square that can't be used.
  static Result<LosingPosition> from_setup(const Setup& setup, Rules rules);
  // Without castling rights or en passant. No pawn may stand on a last rank.
  static LosingPosition of(const Board& board, Color side_to_move, Rules rules);
  Setup to_setup() const;

  const Board& board() const { return board_; }
  char letter_at(Square square) const {
    if (!contains(board_.occupied(), square)) return Setup::kEmpty;
    return piece_letter(board_.type_at(square),
                        contains(board_.men(kWhite), square) ? kWhite : kBlack);
  }
  Rules rules() const { return rules_; }
  Color side_to_move() const { return side_to_move_; }
  Key key() const { return key_; }
  int halfmove_clock() const { return halfmove_clock_; }
  // Set only while a pawn can really capture there.
  Square en_passant() const { return en_passant_; }
  unsigned castling_rights() const { return castling_rights_; }

  // Whether a quiet move leaves a man on a square that the other side attacks. Telling discovered
  // attacks too gains nothing.
  [[gnu::always_inline]] bool is_offer(Move move, Bitboard attacked) const {
    return ((board_.men(side_to_move_) ^ bit(move.from()) ^ bit(move.to())) & attacked) != 0;
  }
  bool is_castling(Move move) const {
    const int step = move.to() - move.from();
    return (step == 2 || step == -2) && contains(board_.men(kKing), move.from());
  }
  bool is_capture(Move move) const;

  // The move must be legal.
  [[gnu::always_inline]] LosingPosition after(Move move) const {
    assert(contains(board_.men(side_to_move_) & ~bit(move.to()), move.from()));
    assert(!contains(board_.men(side_to_move_), move.to()));
    assert((move.promotion() != kNoPiece) ==
           (contains(board_.men(kPawn), move.from()) && contains(kLastRanks, move.to())));
    LosingPosition next = *this;
    next.key_ ^= next.play(move, side_to_move_);
    assert(!is_sampled(next.key_) || next.is_consistent());
    assert(!is_sampled(next.key_) ||
           popcount(board_.occupied()) - popcount(next.board_.occupied()) ==
               (is_capture(move) ? 1 : 0));
    return next;
  }

  // Only for counting moves: it saves the work on the key and the clock, and leaves them wrong.
  template <Color Us>
  [[gnu::always_inline]] LosingPosition bare_after(Move move) const {
    LosingPosition next = *this;
    next.play(move, Us);
    next.halfmove_clock_ = 0;
    return next;
  }

  Outcome final_outcome() const;

  // Only bishops are left, and the two sides' bishops can never meet.
  bool is_dead_draw() const {
    if (board_.occupied() != board_.men(kBishop)) return false;
    const Bitboard white = board_.men(kWhite);
    const Bitboard black = board_.men(kBlack);
    const Bitboard strays = (white & kDarkSquares) | (black & ~kDarkSquares);
    return white != 0 && black != 0 && (strays == 0 || strays == board_.occupied());
  }

 private:
  LosingPosition() = default;

  Key computed_key() const;
  // The key, the castling rights and the en-passant square fit the board.
  bool is_consistent() const;

  // These return the change of the key.
  [[gnu::always_inline]] Key play(Move move, Color us) {
    assert(us == side_to_move_);
    const Square from = move.from();
    const Square to = move.to();
    const PieceType mover = board_.type_at(from);
    const PieceType victim = board_.type_at(to);
    const bool is_pawn = contains(board_.men(kPawn), from);

    halfmove_clock_ = is_pawn || victim != kNoPiece ? 0 : halfmove_clock_ + 1;
    side_to_move_ = ~us;
    board_.move(from, to);
    Key change = kZobrist.piece[us][mover][from] ^ kZobrist.piece[us][mover][to] ^
                 kZobrist.piece[~us][victim][to] ^ kZobrist.black_to_move;
    if (move.promotion() != kNoPiece) [[unlikely]] {
      change ^= remove(us, kPawn, to);
      change ^= put(us, move.promotion(), to);
    }
    if (en_passant_ != kNoSquare) [[unlikely]] {
      if (is_pawn && to == en_passant_) change ^= remove(~us, kPawn, shifted(to, -forward(us)));
      change ^= kZobrist.en_passant[en_passant_];
      en_passant_ = kNoSquare;
    }
    // One test for the three conditions, since "a pawn moved" alone is hard to predict.
    const bool is_double_step = ((is_pawn ? 0 : kSquareCount) | (from ^ to)) == 2 * kNorth;
    if ((beside(bit(to)) & board_.men(~us, kPawn) & -static_cast<Bitboard>(is_double_step)) != 0)
        [[unlikely]] {
      en_passant_ = shifted(from, forward(us));
      change ^= kZobrist.en_passant[en_passant_];
    }
    if (rules_.blocked_pawn == BlockedPawn::kSwap) [[unlikely]] {
      if (is_pawn && victim != kNoPiece && file_of(from) == file_of(to))
        change ^= put(~us, victim, from);
    }
    if (castling_rights_ != 0) change ^= update_castling(us, move, mover);
    return change;
  }

  [[gnu::always_inline]] Key update_castling(Color us, Move move, PieceType mover) {
    Key change = kZobrist.castling[castling_rights_];
    const Bitboard touched = bit(move.from()) | bit(move.to());
    for (const Castling& castling : kCastlings) {
      if ((touched & (bit(castling.king) | bit(castling.rook))) == 0) continue;
      castling_rights_ &= static_cast<std::uint8_t>(~castling.right);
      if (mover == kKing && move == castling.move()) {
        change ^= remove(us, kRook, castling.rook);
        change ^= put(us, kRook, static_cast<Square>((move.from() + move.to()) / 2));
      }
    }
    return change ^ kZobrist.castling[castling_rights_];
  }

  Key put(Color color, PieceType type, Square square) {
    board_.put(color, type, square);
    return kZobrist.piece[color][type][square];
  }
  Key remove(Color color, PieceType type, Square square) {
    assert(contains(board_.men(color, type), square));
    board_.clear(bit(square));
    return kZobrist.piece[color][type][square];
  }

  Board board_;
  Key key_ = 0;
  int halfmove_clock_ = 0;
  Color side_to_move_ = kWhite;
  Square en_passant_ = kNoSquare;
  std::uint8_t castling_rights_ = 0;
  Rules rules_;
};

}  // namespace misere
