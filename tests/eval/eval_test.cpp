#include "engine/eval/evaluate.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

Score evaluation_of(const std::string& fen) {
  return *static_evaluation(game_of("antichess", fen).position(), *Network::built_in());
}

TEST(Evaluation, IsTheSameForEitherColour) {
  const Score score = evaluation_of("4k1n1/3pp3/6p1/8/8/1P6/3PP1P1/3QK3 b");
  EXPECT_NE(score, 0);
  EXPECT_EQ(evaluation_of("3qk3/3pp1p1/1p6/8/8/6P1/3PP3/4K1N1 w"), score);
  // The network learns the mirror image, and has it only nearly.
  EXPECT_NEAR(evaluation_of("1n1k4/3pp3/1p6/8/8/6P1/1P1PP3/3KQ3 b"), score, 100);
}

TEST(Evaluation, MostlyAgreesWithASearchOnWhoIsAhead) {
  Random random(9);
  const auto session = session_of("antichess");
  GameRecord& game = session->game();
  int agreed = 0;
  for (int judged = 0; judged < 300; game.play(random_move(game, random))) {
    if (game.outcome()) game = game_of("antichess");
    const Result<Score> score = static_evaluation(game.position(), *Network::built_in());
    if (!score || std::abs(*score) < 150) continue;
    ++judged;
    agreed += (*score > 0) == (session->search({.nodes = 3000}).score > 0) ? 1 : 0;
  }
  EXPECT_GT(agreed, 225);
}

TEST(Evaluation, SaysWhenThereIsNone) {
  EXPECT_THAT(error_of(static_evaluation(game_of("antichess", "", "e2e3 b7b5").position(),
                                         *Network::built_in())),
              HasSubstr("capture is compulsory"));
  EXPECT_THAT(error_of(static_evaluation(game_of("antichess", "8/8/8/8/2n5/8/8/8 w").position(),
                                         *Network::built_in())),
              HasSubstr("game is over"));
}

}  // namespace
}  // namespace misere::test
