#include "tests/support/plain_game.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

constexpr const char* kBothMayCastle = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1";

TEST(LosingRules, EnPassantIsCompulsory) {
  EXPECT_THAT(moves_of(game_of("antichess", "", "a2a4 h7h6 a4a5 b7b5")), ElementsAre("a5b6"));
}

TEST(LosingRules, AnEnPassantSquareThatNoPawnPassedIsDropped) {
  for (const char* fen : {"8/8/8/3P4/8/8/7p/8 w - e6 0 1", "8/4p3/8/3Pp3/8/8/8/8 w - e6 0 1",
                          "8/8/8/3Pn3/8/8/8/8 w - e6 0 1", "8/8/8/3Pp3/8/8/8/8 w - e3 0 1"}) {
    EXPECT_THAT(moves_of(game_of("antichess", fen)), ElementsAre("d5d6")) << fen;
    EXPECT_THAT(fen_of(game_of("antichess", fen)), EndsWith("w - - 0 1"));
  }
}

TEST(LosingRules, APawnMayBecomeAKing) {
  EXPECT_THAT(moves_of(game_of("antichess", "8/6P1/8/8/8/1p6/8/8 w - - 0 1")),
              ElementsAre("g7g8b", "g7g8k", "g7g8n", "g7g8q", "g7g8r"));
}

TEST(LosingRules, OnlyGiveawayKeepsCastlingRights) {
  EXPECT_THAT(moves_of(game_of("antichess", kBothMayCastle)), SizeIs(23));
  EXPECT_THAT(moves_of(game_of("suicide", kBothMayCastle)), SizeIs(23));
  EXPECT_THAT(moves_of(game_of("giveaway", kBothMayCastle)), SizeIs(25));
  EXPECT_THAT(fen_of(game_of("suicide", kBothMayCastle)), EndsWith("w - - 0 1"));
}

TEST(LosingRules, CastlingCrossesAttackedSquaresButYieldsToACapture) {
  EXPECT_THAT(moves_of(game_of("giveaway", "4rrr1/8/8/8/8/8/8/4K2R w K - 0 1")),
              AllOf(SizeIs(15), Contains("e1g1")));
  EXPECT_THAT(moves_of(game_of("giveaway", "7r/8/8/8/8/8/8/4K2R w K - 0 1")), ElementsAre("h1h8"));
}

TEST(LosingRules, APromotedKingsMoveLeavesTheFirstKingsRights) {
  EXPECT_THAT(
      moves_of(game_of("giveaway", "8/1P6/8/3p4/8/8/8/4K2R w K - 0 1", "b7b8k d5d4 b8a8 d4d3")),
      AllOf(SizeIs(18), Contains("e1g1")));
}

TEST(LosingRules, APositionMayHaveOver256Moves) {
  EXPECT_THAT(
      moves_of(game_of("antichess", "Q1QQQQQ1/Q6Q/Q6Q/Q3Q3/Q6Q/Q6Q/BR6/nBQQ1QQQ w - - 0 1")),
      SizeIs(262));
}

TEST(LosingRules, EachVariantHasItsNoMoveRule) {
  const std::string equal = "8/8/8/2p5/2P5/8/8/8 w - - 0 1";
  const std::string more = "8/8/8/2p5/2P5/2P5/8/8 w - - 0 1";
  EXPECT_EQ(result_of(game_of("antichess", equal)), "1-0");
  EXPECT_EQ(result_of(game_of("giveaway", more)), "1-0");
  EXPECT_EQ(result_of(game_of("suicide", equal)), "1/2-1/2");
  EXPECT_EQ(result_of(game_of("suicide", more)), "0-1");
  EXPECT_EQ(result_of(game_of("suicide", "8/8/2p5/2p5/2P5/8/8/8 w - - 0 1")), "1-0");
}

TEST(LosingRules, ASideWithoutMenHasWonWhoeverIsToMove) {
  for (const char* fen : {"8/8/8/8/2n5/8/8/8 w", "8/8/8/8/2n5/8/8/8 b"}) {
    EXPECT_EQ(result_of(game_of("antichess", fen)), "1-0");
    EXPECT_THAT(moves_of(game_of("antichess", fen)), IsEmpty());
  }
}

TEST(LosingRules, FiftyMovesDrawUnlessThatMoveEndsTheGame) {
  EXPECT_EQ(result_of(game_of("antichess", "8/8/8/8/8/8/1k6/7R w - - 99 80", "h1a1")), "1/2-1/2");
  EXPECT_EQ(result_of(game_of("antichess", "8/8/8/8/p7/8/8/1N6 w - - 99 80", "b1a3")), "0-1");
}

TEST(LosingRules, TheThirdOccurrenceDraws) {
  GameRecord game = game_of("antichess", "", "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
  EXPECT_EQ(game.outcome(), (Outcome{Ending::kRepetition, std::nullopt}));
  game.undo();
  EXPECT_EQ(result_of(game), "*");
}

TEST(LosingRules, BishopsThatCanNeverMeetAreADeadDraw) {
  EXPECT_TRUE(game_of("antichess", "8/8/8/8/8/8/8/B1B2b2 w").is_dead_draw());
  EXPECT_FALSE(game_of("antichess", "8/8/8/8/8/8/8/BB3b2 w").is_dead_draw());
  EXPECT_FALSE(game_of("antichess", "8/8/8/8/8/8/7P/B4b2 w").is_dead_draw());
}

TEST(HouseRules, TheFileDecidesThePromotion) {
  EXPECT_THAT(moves_of(game_of("antichess Promotion=file", "1n6/2P5/8/8/8/8/8/8 w")),
              ElementsAre("c7b8n"));
}

TEST(HouseRules, ASwapResetsTheClockAndCostsTheCastlingRight) {
  const GameRecord game =
      game_of("giveaway BlockedPawn=swap", "r3k2r/7P/8/8/8/8/8/8 w kq - 9 1", "h7h8n");
  EXPECT_EQ(fen_of(game), "r3k2N/7r/8/8/8/8/8/8 b q - 0 1");
}

TEST(Variants, AreKnownByOtherNamesToo) {
  for (const char* name : {"Antichess", "losing", "Losing Chess", "anti-chess", "franciasakk"}) {
    EXPECT_EQ(*parse_variant(name), Variant::kAntichess);
  }
  EXPECT_THAT(error_of(parse_variant("losers")), HasSubstr("'losers' is a different game"));
  EXPECT_THAT(error_of(parse_variant("chess")), HasSubstr("choose from antichess, giveaway"));
}

TEST(RandomGames, AgreeWithThePlainGenerator) {
  Random random(2);
  for (const std::string& rules : losing_rule_sets()) {
    for (int round = 0; round < (MISERE_SANITIZED ? 5 : 60) && !HasFailure(); ++round) {
      expect_same_random_game(rules, fen_of(game_of(rules)), random);
      expect_same_random_game(rules, random_losing_fen(2 + random.below(30), random), random);
    }
  }
}

}  // namespace
}  // namespace misere::test
