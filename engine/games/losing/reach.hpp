#pragma once

#include <array>

#include "engine/core/attacks.hpp"
#include "engine/core/board.hpp"

namespace misere {
inline namespace MISERE_PATH {

template <PieceType Type, class Visit>
[[gnu::always_inline]] inline void for_each_of(Bitboard men, Bitboard occupied, Visit visit) {
  for (const Square square : SquaresOf(men)) visit(Type, square, attacks<Type>(square, occupied));
}

// Calls `visit(type, square, attacks)` for each of a side's men but the pawns.
template <class Visit>
[[gnu::always_inline]] inline void for_each_piece(const Board& board, Color side, Bitboard occupied,
                                                  Visit visit) {
  for_each_of<kKnight>(board.men(side, kKnight), occupied, visit);
  for_each_of<kBishop>(board.men(side, kBishop), occupied, visit);
  for_each_of<kRook>(board.men(side, kRook), occupied, visit);
  for_each_of<kQueen>(board.men(side, kQueen), occupied, visit);
  for_each_of<kKing>(board.men(side, kKing), occupied, visit);
}

// The squares that one side's men attack. They are looked up once, and then serve to detect
// captures, to list either kind of move and to evaluate.
class Reach {
 public:
  struct Piece {
    Bitboard attacks;
    Square square;
    PieceType type;
  };

  [[gnu::always_inline]] Reach(const Board& board, Color side) {
    Piece* next = pieces_.data();
    Bitboard all = pawn_attacks(side, board.men(side, kPawn));
    for_each_piece(board, side, board.occupied(), [&](PieceType type, Square square, Bitboard set) {
      *next++ = {set, square, type};
      all |= set;
    });
    end_ = next;
    all_ = all;
  }
  Reach(const Reach&) = delete;
  Reach& operator=(const Reach&) = delete;

  // With the pawns' attacks.
  Bitboard all() const { return all_; }
  // Every man but the pawns.
  const Piece* begin() const { return pieces_.data(); }
  const Piece* end() const { return end_; }

 private:
  std::array<Piece, kSquareCount> pieces_;
  const Piece* end_;
  Bitboard all_;
};

}  // namespace MISERE_PATH
}  // namespace misere
