#include "engine/core/attacks.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

Bitboard walk(Square from, Bitboard occupied, int files, int ranks) {
  Bitboard squares = 0;
  for (int file = file_of(from) + files, rank = rank_of(from) + ranks;
       file >= 0 && file < 8 && rank >= 0 && rank < 8; file += files, rank += ranks) {
    squares |= bit(make_square(file, rank));
    if (contains(occupied, make_square(file, rank))) break;
  }
  return squares;
}

TEST(Attacks, SlidersStopAtTheFirstMan) {
  Random random(1);
  for (int trial = 0; trial < 20'000; ++trial) {
    const auto from = static_cast<Square>(trial % kSquareCount);
    const Bitboard some = random.next();
    const Bitboard men = some & random.next();
    ASSERT_EQ(attacks<kRook>(from, men), walk(from, men, 1, 0) | walk(from, men, -1, 0) |
                                             walk(from, men, 0, 1) | walk(from, men, 0, -1));
    ASSERT_EQ(attacks<kBishop>(from, men), walk(from, men, 1, 1) | walk(from, men, -1, 1) |
                                               walk(from, men, 1, -1) | walk(from, men, -1, -1));
  }
}

TEST(Attacks, LeapersDoNotWrapRoundTheBoard) {
  EXPECT_EQ(attacks<kKnight>(kH1, 0), bit(make_square(5, 1)) | bit(make_square(6, 2)));
  EXPECT_EQ(popcount(attacks<kKing>(kA8, 0)), 3);
  EXPECT_EQ(pawn_attacks(kBlack, bit(make_square(0, 6))), bit(make_square(1, 5)));
}

TEST(Attacks, BetweenLeavesOutBothEnds) {
  EXPECT_EQ(between(kE1, kH1), 0x60);
  EXPECT_EQ(between(kH8, kA1), between(kA1, kH8));
  EXPECT_EQ(popcount(between(kA8, kH1)), 6);
  EXPECT_EQ(between(kE1, kH8), 0);
}

}  // namespace
}  // namespace misere::test
