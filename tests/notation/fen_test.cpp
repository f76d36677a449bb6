#include "engine/notation/fen.hpp"
#include "engine/notation/epd.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

TEST(Fen, ReadsTheFormsThatPeopleAndProgramsWrite) {
  for (const char* fen :
       {"8/8/8/8/8/3k4/8/1R6 w - - 0 1", "8/8/8/8/8/3k4/8/1R6", " 8/8/8/8/8/3k4/8/1R6\tW  -\r",
        "8/8/8/8/8/3k~4/8/1R6[Pp] w KQkq - 0 0", "8/8/8/8/8/3k4/8/1R6 [-] w - -",
        "8/8/8/8/8/3k4/8/1R6 w - - bm Rb8; id \"x\";"}) {
    EXPECT_EQ(fen_of(game_of("antichess", fen)), "8/8/8/8/8/3k4/8/1R6 w - - 0 1") << fen;
  }
}

TEST(Fen, CountsMovesFromItsOwnNumbers) {
  EXPECT_EQ(fen_of(game_of("antichess", "8/8/8/8/8/3k4/8/1R6 b - - 7 30", "d3d4 b1a1 d4d5")),
            "8/8/8/3k4/8/8/8/R7 w - - 10 32");
}

TEST(Fen, ErrorsNameTheFieldAndTheText) {
  for (const auto& [fen, cause] :
       Refusals{{"", "it is empty"},
                {"8/8/8/8/8/3k4/8 w", "needs 8 ranks, not 7"},
                {"8/8/8/8/8/3k5/8/1R6 w", "rank 3 ('3k5') has 9 squares"},
                {"8/8/8/8/8/3k3/8/1R6 w", "rank 3 ('3k3') has 7 squares"},
                {"8/8/8/8/8/3♞4/8/1R6 w", "'♞' in rank 3"},
                {"8/8/8/8/8/3x4/8/1R6 w", "'x' on d3 is not a chessman"},
                {"P7/8/8/8/8/3k4/8/8 w", "a pawn can't stand on a8"},
                {"8/8/8/8/8/8/8/8 w", "the board is empty"},
                {"8/8/8/8/8/3k4/8/1R6 x", "the side to move must be w or b, not 'x'"},
                {"8/8/8/8/8/3k4/8/1R6 w KZ", "castling rights"},
                {"8/8/8/8/8/3k4/8/1R6 w - e4", "en-passant square"},
                {"8/8/8/8/8/3k4/8/1R6 w - z9", "en-passant square"},
                {"8/8/8/8/8/3k4/8/1R6 w - - -1", "the halfmove clock"},
                {"8/8/8/8/8/3k4/8/1R6 w - - 0 x", "the move number"},
                {"8/8/8/8/8/3k4/8/1R6 w - - 0 1 e2e3", "'e2e3' follows the last field"}}) {
    EXPECT_THAT(error_of(game_from_fen(fen, {})), HasSubstr(cause));
  }
}

TEST(Epd, OperationsAndCountersRoundTrip) {
  const std::string line =
      R"(8/8/8/8/8/3k4/8/1R6 b - - hmvc 3; fmvn 9; bm Kd4 Ke4; id "a; \"b\"";)";
  const Epd epd = *parse_epd(line);
  EXPECT_EQ(to_fen(epd.setup), "8/8/8/8/8/3k4/8/1R6 b - - 3 9");
  EXPECT_THAT(epd.operations,
              ElementsAre(EpdOperation{"bm", {"Kd4", "Ke4"}}, EpdOperation{"id", {"a; \"b\""}}));
  EXPECT_EQ(to_epd(epd), line);
}

TEST(Epd, TakesAWholeFenBeforeTheOperations) {
  const Epd epd = *parse_epd("8/8/8/8/8/3k4/8/1R6 b - - 3 9;D1 8 ;D2 60");
  EXPECT_EQ(epd.setup.move_number, 9);
  EXPECT_THAT(epd.operations, ElementsAre(EpdOperation{"D1", {"8"}}, EpdOperation{"D2", {"60"}}));
}

TEST(Epd, ErrorsNameTheCause) {
  EXPECT_THAT(error_of(parse_epd("8/8/8/8/8/3k4/8/1R6 b - - id \"x")), HasSubstr("never closed"));
  EXPECT_THAT(error_of(parse_epd("8/8/8/8/8/3k4/8/1R6 b - - hmvc x;")), HasSubstr("hmvc must be"));
}

}  // namespace
}  // namespace misere::test
