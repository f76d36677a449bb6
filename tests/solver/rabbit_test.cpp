#include "engine/session/session.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

TEST(Rabbit, TheHoundsWinIn44PliesFromEveryStart) {
  const auto session = session_of("rabbit");
  for (const std::string rank : {"R7", "2R5", "4R3", "6R1"}) {
    ASSERT_TRUE(session->set_position("1h1h1h1h/8/8/8/8/8/8/" + rank + " w"));
    EXPECT_EQ(session->search({.nodes = 1}).score, loss_in(44));
    ASSERT_TRUE(session->set_position("1h1h1h1h/8/8/8/8/8/8/" + rank + " b"));
    EXPECT_EQ(session->search({}).score, win_in(43));
  }
}

TEST(Rabbit, SolvingVisitsEveryReachablePosition) {
  const Solution solution = *solve(game_of("rabbit"));
  EXPECT_EQ(solution.nodes, 895'280);
  EXPECT_EQ(solution.verdict, Verdict::kLost);
  EXPECT_EQ(solution.plies, 44);
}

TEST(Rabbit, AgreesWithAPlainSearchOnAnyColourOfSquare) {
  Random random(13);
  const auto session = session_of("rabbit");
  for (int round = 0; round < (MISERE_SANITIZED ? 20 : 300); ++round) {
    misere::Setup setup{.side_to_move = round % 2 == 0 ? kWhite : kBlack};
    for (int hound = random.below(4); hound >= 0; --hound) setup.letters[random.below(36)] = 'h';
    setup.letters[random.below(16)] = 'R';
    const GameRecord game = *GameRecord::start(setup, {Variant::kRabbit});
    if (game.outcome()) continue;
    session->game() = game;
    const SearchResult result = session->search({});
    ExactScores exact;
    ASSERT_EQ(result.score, exact.of(game.position())) << fen_of(game);
    ASSERT_EQ(exact.after(game.position(), result.best), result.score) << fen_of(game);
    ASSERT_EQ(exact.after(game.position(), solve(game)->move), result.score) << fen_of(game);
  }
}

TEST(Rabbit, TheHoundsNeverLetARandomRabbitThrough) {
  Random random(14);
  const auto hounds = session_of("rabbit");
  for (int round = 0; round < 50; ++round) {
    GameRecord& game = hounds->game() = game_of("rabbit");
    while (!game.outcome()) {
      game.play(game.side_to_move() == kWhite ? random_move(game, random)
                                              : hounds->search({.depth = 1}).best);
    }
    EXPECT_EQ(result_of(game), "0-1");
    EXPECT_LE(game.moves().size(), 44);
  }
}

}  // namespace
}  // namespace misere::test
