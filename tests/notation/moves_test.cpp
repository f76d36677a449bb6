#include "engine/messages/message.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/san.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

constexpr const char* kPromoting = "8/6P1/8/8/8/1p6/8/8 w";

// The move in coordinates with any slip, or the error.
std::string read_san(const GameRecord& game, std::string_view text,
                     Notation notation = Notation::kEnglish) {
  const Result<WrittenMove> read = parse_san(game.position(), text, notation);
  if (!read) return read.error().message();
  return move_text(read->move) +
         (read->slip == nullptr ? "" : ": " + (*read->slip)(Language::kEnglish));
}

TEST(Coordinates, AnIllegalMoveIsExplained) {
  const GameRecord start = game_of("antichess");
  for (const auto& [move, cause] : Refusals{{"e2", "written like e2e3"},
                                            {"e2e9", "written like e2e3"},
                                            {"P@e4", "written like e2e3"},
                                            {"e7e5", "White is to move and has no man on e7"},
                                            {"e2e5", "the man on e2 can't move to e5"},
                                            {"e2e4q", "not a promotion"}}) {
    EXPECT_THAT(error_of(parse_move(start.position(), move)), HasSubstr(cause));
  }
  EXPECT_EQ(error_of(parse_move(game_of("antichess", "", "e2e3 b7b5").position(), "a2a3")),
            "a capture is compulsory: f1b5");
  EXPECT_THAT(error_of(parse_move(game_of("antichess", kPromoting).position(), "g7g8")),
              HasSubstr("one of: g7g8b g7g8k"));
}

TEST(Coordinates, AListWithAnIllegalMovePlaysNone) {
  GameRecord game = game_of("antichess");
  EXPECT_THAT(error_of(play_moves(game, split_words("e2e3 b7b5 a2a3"))),
              HasSubstr("'a2a3' (number 3 in the list)"));
  EXPECT_THAT(game.moves(), IsEmpty());
}

TEST(San, TwoKingsAreToldApart) {
  const GameRecord game = game_of("antichess", "7n/8/8/8/8/8/1K1K4/8 w - - 0 1");
  EXPECT_EQ(to_san(game.position(), spelt_move("b2c3")), "Kbc3");
  EXPECT_EQ(read_san(game, "Kbc3"), "b2c3");
  EXPECT_EQ(read_san(game, "Kc3"), "it is ambiguous: Kbc3 Kdc3");
}

TEST(San, NamesAsMuchOfTheOriginAsItMust) {
  const GameRecord game = game_of("antichess", "8/7p/8/8/8/K7/8/K1K5 w");
  EXPECT_EQ(to_san(game.position(), spelt_move("a1b2")), "Ka1b2");
  EXPECT_EQ(to_san(game.position(), spelt_move("a3a2")), "K3a2");
  EXPECT_EQ(to_san(game.position(), spelt_move("c1d1")), "Kd1");
}

TEST(San, WritesCastlingEnPassantAndTheLastMove) {
  EXPECT_EQ(to_san(game_of("giveaway", "8/7p/8/8/8/8/8/R3K3 w Q").position(), spelt_move("e1c1")),
            "O-O-O");
  EXPECT_EQ(to_san(game_of("antichess", "", "a2a4 h7h6 a4a5 b7b5").position(), spelt_move("a5b6")),
            "axb6");
  EXPECT_EQ(to_san(game_of("antichess", "8/8/8/8/5n2/8/6K1/8 b").position(), spelt_move("f4g2")),
            "Nxg2#");
}

TEST(San, ReadsEveryUsualSpelling) {
  for (const char* text : {"g8=K", "g8K", "g8k", "g8(K)", "g7-g8K", "g7g8k", "g8=K!?"}) {
    EXPECT_EQ(read_san(game_of("antichess", kPromoting), text), "g7g8k") << text;
  }
  for (const char* text : {"O-O", "0-0", "o-o", "e1g1"}) {
    EXPECT_EQ(read_san(game_of("giveaway", "8/p7/8/8/8/8/8/4K2R w K"), text), "e1g1") << text;
  }
}

TEST(San, TheLetterBDependsOnTheLanguage) {
  const GameRecord game = game_of("antichess", kPromoting);
  EXPECT_EQ(read_san(game, "g8=B"), "g7g8b");
  EXPECT_EQ(read_san(game, "g8=B", Notation::kHungarian), "g7g8r");
  EXPECT_EQ(read_san(game, "g7-g8H", Notation::kHungarian), "g7g8n");
}

TEST(San, SlipsAreNotedAndIllegalMovesExplained) {
  const GameRecord game = game_of("antichess", "", "e2e3 b7b5");
  EXPECT_EQ(read_san(game, "Bb5"), "f1b5");
  EXPECT_EQ(read_san(game, "Bxb5+"), "f1b5: there is no check in this game");
  EXPECT_EQ(read_san(game, "Bf1-b5"), "f1b5: a capture is written with x");
  EXPECT_EQ(read_san(game, "a3"), "a capture is compulsory: Bxb5");
  EXPECT_EQ(read_san(game, "Nf1xb5"), "the man on f1 is B, not N");
  EXPECT_THAT(read_san(game, "hello"), HasSubstr("a move is written like"));
  EXPECT_THAT(read_san(game_of("antichess", kPromoting), "g8"), HasSubstr("g8=B g8=K"));
}

}  // namespace
}  // namespace misere::test
