#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "engine/core/bitboard.hpp"

namespace misere {

// Exactly what coordinate notation says. The position tells a capture, castling or en passant.
class Move {
 public:
  // Leaves the move unset, so that a MoveList costs nothing to create. `Move{}` is no move.
  Move() = default;
  constexpr Move(Square from, Square to, PieceType promotion = kNoPiece)
      : code_(static_cast<std::uint16_t>(from | to << 6 | promotion << 12)) {}

  static constexpr Move from_code(std::uint16_t code) { return Move(code); }

  constexpr Square from() const { return static_cast<Square>(code_ & 63); }
  constexpr Square to() const { return static_cast<Square>((code_ >> 6) & 63); }
  constexpr PieceType promotion() const { return static_cast<PieceType>(code_ >> 12); }
  constexpr std::uint16_t code() const { return code_; }  // as stored files have it

  constexpr explicit operator bool() const { return code_ != 0; }
  constexpr bool operator==(const Move&) const = default;

 private:
  constexpr explicit Move(std::uint16_t code) : code_(code) {}

  std::uint16_t code_;
};

class MoveList {
 public:
  // Enough for any board: n men have at most 27n moves, and at most 16 end on each of the other
  // 64 - n squares, which makes 640. Promotions add under 60.
  static constexpr int kCapacity = 704;

  void push(Move move) {
    assert(size_ < kCapacity);
    moves_[size_++] = move;
  }

  // The moves of one man.
  void add(Square from, Bitboard targets) {
    assert(!misere::contains(targets, from));
    for (const Square to : SquaresOf(targets)) push(Move(from, to));
  }
  // The moves of several men that all take the same step.
  void add_steps(int step, Bitboard targets, PieceType promotion = kNoPiece) {
    for (const Square to : SquaresOf(targets)) push(Move(shifted(to, -step), to, promotion));
  }

  void keep_before(const Move* last) {
    assert(begin() <= last && last <= end());
    size_ = static_cast<int>(last - begin());
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }

  Move operator[](int index) const {
    assert(index >= 0 && index < size_);
    return moves_[index];
  }
  Move* begin() { return moves_.data(); }
  Move* end() { return moves_.data() + size_; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, kCapacity> moves_;
  int size_ = 0;
};

}  // namespace misere
