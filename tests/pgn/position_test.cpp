#include "engine/pgn/position.hpp"

#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// Its variant and its last position, or the error.
std::string position_in(const std::string& text) {
  const Result<pgn::WrittenPosition> read = pgn::read_position(text, {});
  if (!read) return read.error().message();
  return std::string(variant_info(read->game.rules().variant).name) + ' ' + fen_of(read->game);
}

TEST(WrittenPosition, EveryFormGivesTheSamePosition) {
  for (const char* text :
       {"8/8/8/8/8/3k4/8/1R6 b", "8/8/8/8/8/3k4/8/1R6_b_-_-_0_1", "\"8/8/8/8/8/3k4/8/1R6 b\"",
        "FEN: 8/8/8/8/8/3k4/8/1R6 b - - 0 1", "fen:8/8/8/8/8/3k4/8/1R6 b",
        "[FEN \"8/8/8/8/8/3k4/8/1R6 b - - 0 1\"]",
        "position fen 8/8/8/8/8/3k4/8/1R6 b - - 0 1 moves", "8/8/8/8/8/3k4/8/1R6 b - - bm Kd4",
        "8/8/8/8/8/3k4/8/1R6 b # a rook wins", "8/8/8/8/8/3k4/8/1R6 b - - D1 8",
        "8/8/8/8/8/3k4/8/1R6 b - - odd 1; c0 \"# moves\";",
        "https://lichess.org/analysis/antichess/8/8/8/8/8/3k4/8/1R6_b_-_-_0_1?color=black#0",
        "https://lichess.org/analysis/8/8/8/8/8/3k4/8/1R6%20b%20-%20-%200%201/",
        "lichess.org/analysis/standard/8/8/8/8/8/3k4/8/1R6_b",
        "https://lichess.org/editor/8/8/8/8/8/3k4/8/1R6_b_-_-_0_1?variant=antichess&color=white",
        "https://lichess.org/editor?fen=8%2F8%2F8%2F8%2F8%2F3k4%2F8%2F1R6+b+-+-+0+1"}) {
    EXPECT_EQ(position_in(text), "antichess 8/8/8/8/8/3k4/8/1R6 b - - 0 1") << text;
    EXPECT_TRUE(pgn::looks_like_a_position(text)) << text;
  }
}

TEST(WrittenPosition, ItsMovesArePlayedUnderItsRules) {
  for (const char* rest :
       {" w - - 0 1 moves a2a3 b7b6; variant suicide", " w moves 1. a3 b6 ;variant \"Suicide\";",
        " w - - variant suicide; moves a3 b6;"}) {
    EXPECT_EQ(position_in(std::string("8/pp6/8/8/8/8/PP6/8") + rest),
              "suicide 8/p7/1p6/8/8/P7/1P6/8 w - - 0 2");
  }
  for (const char* text :
       {"position startpos moves e2e3 b7b5", "https://lichess.org/analysis/antichess/pgn/e3_b5"})
    EXPECT_EQ(position_in(text), "antichess " + fen_of(game_of("antichess", "", "e2e3 b7b5")));
  EXPECT_THAT(position_in("startpos; variant giveaway"), HasSubstr("KQkq"));
  EXPECT_EQ(
      pgn::read_position("8/P7/8/8/8/8/8/7k w - - Promotion \"file\";", {})->game.rules().promotion,
      Promotion::kFile);
}

TEST(WrittenPosition, NothingBehindItIsDroppedInSilence) {
  for (const auto& [rest, cause] : Refusals{{" a2a3 b7b6", "'a2a3' follows the last field"},
                                            {" c4 c5", "'c4' follows the last field"},
                                            {" a3 b6; id \"x\";", "'a3' follows the last field"},
                                            {" movs a2a3", "'movs' follows the last field"},
                                            {" moves a2a5", "illegal move 'a2a5'"},
                                            {"; variant atomic", "variant 'atomic' is unknown"}}) {
    EXPECT_THAT(position_in("8/pp6/8/8/8/8/PP6/8 w - - 0 1" + rest), HasSubstr(cause));
  }
  EXPECT_THAT(position_in("https://lichess.org/abcd1234"), HasSubstr("holds no position"));
  EXPECT_THAT(position_in("https://lichess.org/analysis/atomic/8/8/8/8/8/3k4/8/1R6_b"),
              HasSubstr("'atomic'"));
}

TEST(WrittenPosition, ATitleIsToldFromAFaultyPosition) {
  for (const char* title : {"fen", "fen,bm,id", "2024/03/09", "8/3/25 club night", "1/2-1/2",
                            "https://lichess.org/abcd1234"})
    EXPECT_TRUE(pgn::is_title(title)) << title;
  for (const char* faulty : {"8/8/8 w", "8/8/8/8/8/3x4/8 w", "1) 8/8/8/8/8/3k4/8/1R6 b"})
    EXPECT_FALSE(pgn::is_title(faulty)) << faulty;
}

}  // namespace
}  // namespace misere::test
