#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/tablebase/table.hpp"

namespace misere {

// The best result of some moves, for each lane of a row.
class BestResults {
 public:
  // Adds a move that leads to `child` from each of `lanes`.
  void add(const ResultRow& child, Bitboard lanes) {
    any_ |= lanes;
    at_least_[0] |= lanes & (~child.won | child.cursed);
    at_least_[1] |= lanes & ~child.won;
    at_least_[2] |= lanes & child.lost;
    at_least_[3] |= lanes & child.lost & ~child.cursed;
  }

  // The lanes that have such a move.
  Bitboard any() const { return any_; }
  ResultRow row() const {
    return {at_least_[2], any_ & ~at_least_[1],
            (at_least_[2] & ~at_least_[3]) | (at_least_[0] & ~at_least_[1])};
  }

 private:
  Bitboard any_ = 0;
  std::array<Bitboard, 4> at_least_{};  // a blessed loss, a draw, a cursed win and a win
};

// The captures and pawn moves of a row whose lane is a piece. They reset the 50-move count, and
// lead to results that are known already.
class Exits {
 public:
  Exits(const KnownResults& known, const Layout& layout)
      : known_(known),
        lane_(layout.lane()),
        memory_(rows_remembered(layout)),
        blocks_(rows_remembered(layout) / kRowsForABlock) {}

  static std::size_t bytes(const Layout& layout) {
    return rows_remembered(layout) * (sizeof(Remembered) + sizeof(Block) / kRowsForABlock);
  }

  // `board` has every man but the lane.
  BestResults captures(const Board& board, Color us);
  // It may leave out all but `lanes`.
  BestResults pawn_steps(const Board& board, Color us, Bitboard lanes);

 private:
  struct Remembered {
    Board board;
    Man lane{};
    Color side_to_move{};
    Bitboard lanes = 0;
    ResultRow row;
  };

  // The rows for each square of one more man, who is the lane of their table.
  struct Block {
    Board board;
    Man lane{};
    Man inner{};
    Color side_to_move{};
    std::array<std::array<Bitboard, kSquareCount>, 3> planes;
  };

  static constexpr std::size_t kRowsForABlock = 8;

  static std::size_t rows_remembered(const Layout& layout) {
    if (layout.material().men() == kMostTableMen) return 1 << 14;
    return layout.rows_in_slice() > kSquareCount ? 1 << 13 : 1 << 6;
  }

  void add_captures_by(BestResults& best, const Board& board, Color us, Square from);
  ResultRow after_double_step(const Board& board, Color us, Square to);
  // It may leave out all but `lanes`.
  ResultRow look_up(const Board& board, Man lane, Color side_to_move, Bitboard lanes) const;
  ResultRow look_up_by_blocks(const Board& board, Man lane, Color side_to_move, Bitboard lanes);
  const ResultRow& remembered(const Board& board, Man lane, Color side_to_move,
                              Bitboard lanes = ~Bitboard{0});

  const KnownResults& known_;
  Man lane_;
  // Many rows share each row of a smaller table.
  std::vector<Remembered> memory_;
  std::vector<std::unique_ptr<Block>> blocks_;
};

}  // namespace misere
