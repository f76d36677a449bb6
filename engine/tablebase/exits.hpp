#pragma once

#include <array>
#include <vector>

#include "engine/tablebase/table.hpp"

namespace misere {

// The best result of some moves, for each lane of a row.
class BestResults {
 public:
  // Adds a move that leads to `child` from each of `lanes`.
  void add(const ResultRow& child, Bitboard lanes) {
    any_ |= lanes;
    at_least_[0] |= lanes & (~child.won | child.spoilt);
    at_least_[1] |= lanes & ~child.won;
    at_least_[2] |= lanes & child.lost;
    at_least_[3] |= lanes & child.lost & ~child.spoilt;
  }

  // The lanes that have such a move.
  Bitboard any() const { return any_; }
  ResultRow row() const {
    return {at_least_[2], any_ & ~at_least_[1],
            (at_least_[2] & ~at_least_[3]) | (at_least_[0] & ~at_least_[1])};
  }

 private:
  Bitboard any_ = 0;
  std::array<Bitboard, 4> at_least_{};  // a spoilt loss, a draw, a spoilt win and a win
};

// The captures and pawn moves of a row whose lane is a piece. They reset the 50-move count, and
// lead to results that are known already.
class Exits {
 public:
  Exits(const TableFamily& family, Man lane) : family_(family), lane_(lane) {}

  // `board` has every man but the lane.
  BestResults captures(const Board& board, Color us);
  BestResults pawn_steps(const Board& board, Color us);

 private:
  struct Remembered {
    Board board;
    Man lane{};
    Color side_to_move{};
    ResultRow row;
  };

  void add_captures_by(BestResults& best, const Board& board, Color us, Square from);
  ResultRow after_double_step(const Board& board, Color us, Square to);
  ResultRow look_up(const Board& board, Man lane, Color side_to_move) const;
  const ResultRow& remembered(const Board& board, Man lane, Color side_to_move);

  const TableFamily& family_;
  Man lane_;
  // Many rows share each row of a smaller table.
  std::vector<Remembered> memory_{1 << 14};
};

}  // namespace misere
