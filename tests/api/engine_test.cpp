#include <thread>

#include "refusal.hpp"

namespace misere {
namespace {

TEST(LibraryEngine, OneEngineMovesInEveryVariant) {
  Engine engine = *Engine::create();
  ASSERT_EQ(variants().size(), 5U);
  for (const std::string& variant : variants()) {
    Game game = *Game::create(variant, variant == "rabbit" ? "8/8/8/8/1h1h1h2/8/3R3h/8 w" : "");
    EXPECT_TRUE(game.play(engine.search(game, {.nodes = 200})->move)) << variant;
  }
  const Game swap = *Game::create("antichess", "8/8/8/p7/P7/8/8/8 w", {{"BlockedPawn", "swap"}});
  EXPECT_EQ(engine.search(swap, {.depth = 2})->move, "a4a5");
}

TEST(LibraryEngine, KeepsToItsOptionsAndLimits) {
  Engine engine = *Engine::create();
  ASSERT_TRUE(engine.set_option("multipv", "2"));
  expect_refusal(engine.set_option("MultiPV", "0"), "MultiPV");
  expect_refusal(engine.set_option("Colour", "red"), "'Colour'");
  expect_refusal(engine.set_option("uci_variant", "rabbit"), "Game::create");
  EXPECT_EQ(engine.options().at("MultiPV"), "2");

  Progress last;
  const SearchResult result = *engine.search(Game(), {.depth = 3, .moves = {"a3", "h2h3"}},
                                             [&last](const Progress& step) { last = step; });
  EXPECT_THAT((std::array{"a2a3", "h2h3"}), Contains(result.move));
  EXPECT_EQ(last.depth, 3);
  EXPECT_EQ(last.rank, 2);
  EXPECT_NE(last.line.at(0), result.move);

  const Score won = engine.search(*Game::create("antichess", "8/8/8/8/8/8/r7/7R w"), {})->score;
  EXPECT_EQ(won.mate, 1);
  EXPECT_EQ(won.points, 20000);

  expect_refusal(engine.search(Game(), {.depth = 0}), "depth");
  expect_refusal(engine.search(Game(), {.time = std::chrono::milliseconds::max()}), "time");
  expect_refusal(engine.search(Game(), {.moves = {"e5"}}), "'e5'");
  expect_refusal(engine.search(*Game::create("antichess", "8/8/8/8/8/8/r7/8 w"), {}), "over");
  expect_refusal(engine.wait(), "no search");
}

TEST(LibraryThreads, ABackgroundSearchOutlivesRefusalsAndEndsAtStop) {
  Engine engine = *Engine::create();
  std::vector<std::string> told;
  const auto tell = [&told](const SearchResult& result) { told.push_back(result.move); };
  ASSERT_TRUE(engine.start(Game(), {}, tell));
  EXPECT_FALSE(engine.set_option("Hash", "none") || engine.start(Game(), {.depth = -1}));
  EXPECT_TRUE(engine.is_searching());
  engine.stop();
  const std::string move = engine.wait()->move;
  EXPECT_FALSE(engine.is_searching());
  EXPECT_THAT(Game().legal_moves(), Contains(move));
  EXPECT_THAT(told, ElementsAre(move));

  // A new search ends the old one, and so does the engine's own end.
  ASSERT_TRUE(engine.start(Game(), {}, tell) && engine.start(Game(), {}, tell));
  engine = *Engine::create();
  EXPECT_EQ(told.size(), 3U);
}

TEST(LibraryThreads, AnotherThreadOrAListenerEndsABlockingSearch) {
  Engine engine = *Engine::create();
  std::thread stopper([&engine] {
    while (!engine.is_searching()) std::this_thread::yield();
    engine.stop();
  });
  EXPECT_TRUE(engine.search(Game(), {}));
  stopper.join();

  EXPECT_TRUE(engine.search(Game(), {}, [&engine](const Progress& /*step*/) {
    expect_refusal(engine.set_option("Hash", "1"), "a listener");
    engine.stop();
  }));

  const auto fail = [](const Progress& /*step*/) { throw std::domain_error("the listener's"); };
  EXPECT_THROW(static_cast<void>(engine.search(Game(), {}, fail)), std::domain_error);
  ASSERT_TRUE(engine.start(Game(), {}, {}, fail));
  EXPECT_THROW(static_cast<void>(engine.wait()), std::domain_error);
  EXPECT_GE(engine.search(Game(), {.nodes = 3000})->nodes, 2000U) << "an old stop must not count";
}

}  // namespace
}  // namespace misere
