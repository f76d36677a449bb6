#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"
#include "tests/support/plain_game.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

TEST(PawnWarRules, TheFirstPawnHomeWinsInOneMove) {
  const std::string fen = "8/4P3/8/8/8/8/p7/8 w";
  EXPECT_THAT(moves_of(game_of("pawnwar", fen)), ElementsAre("e7e8q"));
  for (const char* move : {"e7e8q", "e7e8"}) {
    const GameRecord game = game_of("pawnwar", fen, move);
    EXPECT_EQ(fen_of(game), "4Q3/8/8/8/8/8/p7/8 b - - 0 1");
    EXPECT_EQ(game.outcome(), (Outcome{Ending::kReachedLastRank, kWhite}));
  }
  EXPECT_FALSE(parse_move(game_of("pawnwar", fen).position(), "e7e8k"));
  EXPECT_EQ(parse_san(game_of("pawnwar", fen).position(), "e8")->move, spelt_move("e7e8q"));
}

TEST(PawnWarRules, CapturesAreOptionalAndTakingEveryPawnWins) {
  const std::string fen = "8/8/8/3p4/4P3/8/8/8 w";
  EXPECT_THAT(moves_of(game_of("pawnwar", fen)), ElementsAre("e4d5", "e4e5"));
  EXPECT_EQ(game_of("pawnwar Stuck=draws", fen, "e4d5").outcome(),
            (Outcome{Ending::kTookAllPawns, kWhite}));
}

TEST(PawnWarRules, TheSwitchesDecideBeingStuckAndEnPassant) {
  EXPECT_EQ(result_of(game_of("pawnwar", "8/8/8/4p3/4P3/8/8/8 w")), "0-1");
  EXPECT_EQ(result_of(game_of("pawnwar Stuck=draws", "8/8/8/4p3/4P3/8/8/8 w")), "1/2-1/2");
  const std::string fen = "8/3p4/8/4P3/8/8/8/8 b";
  EXPECT_THAT(moves_of(game_of("pawnwar", fen, "d7d5")), ElementsAre("e5d6", "e5e6"));
  EXPECT_THAT(moves_of(game_of("pawnwar EnPassant=false", fen, "d7d5")), ElementsAre("e5e6"));
}

TEST(PawnWarRules, RandomGamesAgreeWithThePlainGenerator) {
  Random random(10);
  for (const std::string rules : {"pawnwar", "pawnwar EnPassant=false Stuck=draws"}) {
    for (int round = 0; round < 100 && !HasFailure(); ++round) {
      expect_same_random_game(
          rules, round % 2 == 0 ? fen_of(game_of(rules)) : random_pawn_war_fen(9, random), random);
    }
  }
}

TEST(RabbitRules, TheRabbitGoesAnyWayAndTheHoundsOnlyForward) {
  EXPECT_THAT(moves_of(game_of("rabbit", "8/8/8/2h5/3R4/8/8/8 w")),
              ElementsAre("d4c3", "d4e3", "d4e5"));
  EXPECT_THAT(moves_of(game_of("rabbit", "8/8/8/2h5/3R4/8/8/8 b")), ElementsAre("c5b4"));
}

TEST(RabbitRules, ReachingTheTopWinsAndHavingNoMoveLoses) {
  EXPECT_EQ(result_of(game_of("rabbit", "8/2R5/7h/8/8/8/8/8 w", "c7d8")), "1-0");
  EXPECT_EQ(result_of(game_of("rabbit", "8/8/8/8/8/8/1h6/R7 w")), "0-1");
  EXPECT_EQ(result_of(game_of("rabbit", "8/8/8/8/8/8/1R6/4h3 b")), "1-0");
}

TEST(SmallGames, APositionThatDoesNotFitIsRefusedWithTheCause) {
  for (const auto& [fen, cause] :
       Refusals{{"8/p7/8/8/8/8/P7/1N6 w", "the knight on b1 is not a pawn"},
                {"8/p7/8/3Q4/8/8/P7/8 w", "the queen on d5 is not a pawn"},
                {"8/p7/8/8/8/8/8/P7 w", "a pawn can't stand on a1"},
                {"Q7/8/8/8/8/8/8/q7 w", "the first one ends the game"},
                {"8/8/8/8/8/8/8/8 w", "the board is empty"}}) {
    EXPECT_THAT(error_of(game_from_fen(fen, {Variant::kPawnWar})), HasSubstr(cause));
  }
  for (const auto& [fen, cause] :
       Refusals{{"1h6/8/8/8/8/8/8/R3R3 w", "one rabbit, not 2"},
                {"1h6/8/8/8/8/8/8/8 w", "one rabbit, not 0"},
                {"1h1h1h1h/h7/8/8/8/8/8/R7 w", "at most 4 hounds, not 5"},
                {"1p6/8/8/8/8/8/8/R7 w", "'p' on b8 is neither"}}) {
    EXPECT_THAT(error_of(game_from_fen(fen, {Variant::kRabbit})), HasSubstr(cause));
  }
}

TEST(SmallGames, AreKnownByTheirHungarianNames) {
  for (const char* name :
       {"pawn-war", "Pawn War", "paraszthaboru", "parasztháború", "PARASZTHÁBORÚ"}) {
    EXPECT_EQ(*parse_variant(name), Variant::kPawnWar) << name;
  }
  for (const char* name : {"nyulacskazas", "nyulacskázás", "nyulacska\u0301za\u0301s"}) {
    EXPECT_EQ(*parse_variant(name), Variant::kRabbit) << name;
  }
}

}  // namespace
}  // namespace misere::test
