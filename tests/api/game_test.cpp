#include "refusal.hpp"

namespace misere {
namespace {

TEST(LibraryGame, PlaysAndTakesBackMovesInEitherNotation) {
  Game game;
  EXPECT_EQ(game.legal_moves().size(), 20U);
  EXPECT_EQ(game.to_san("g1f3").value(), "Nf3");
  EXPECT_EQ(game.to_uci("Hf3", Notation::kHungarian).value(), "g1f3");
  ASSERT_TRUE(game.play("e3") && game.play(" b7b5 "));
  const Game copy = game;
  expect_refusal(game.play("a3"), "a capture is compulsory");
  expect_refusal(game.play(""), "illegal move");
  EXPECT_THAT(game.legal_moves(), ElementsAre("f1b5"));
  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.side_to_move(), Side::kBlack);
  EXPECT_TRUE(game.undo());
  expect_refusal(game.undo(), "no move");
  EXPECT_EQ(game.fen(), copy.start_fen());
  EXPECT_THAT(copy.moves(), ElementsAre("e2e3", "b7b5"));
}

TEST(LibraryGame, RefusesABadStartAndKnowsTheEnd) {
  expect_refusal(Game::create("chess"), "'chess'");
  expect_refusal(Game::create("suicide", "8/8 w"), "FEN");
  expect_refusal(Game::create("suicide", "", {{"Colour", "red"}}), "'Colour'");
  expect_refusal(Game::create("suicide", "", {{"Promotion", "never"}}), "'never'");
  EXPECT_THROW(Game::create("chess").value(), std::runtime_error);

  Game game = *Game::create("losing", "8/8/8/8/8/8/r7/R7 w", {{"promotion", "FILE"}});
  EXPECT_EQ(game.variant(), "antichess");
  EXPECT_EQ(game.house_rules(), (HouseRules{{"Promotion", "file"}}));
  EXPECT_FALSE(game.outcome());
  ASSERT_TRUE(game.play("Rxa2"));
  EXPECT_EQ(game.outcome()->winner, Side::kBlack);
  EXPECT_EQ(game.outcome()->result, "0-1");
}

TEST(LibraryPgn, ReadsWhatItWritesAndSkipsOnlyBrokenGames) {
  PgnGame written{*Game::create("pawnwar", "", {{"Stuck", "draws"}}), {{"White", "Éva"}}, "0-1"};
  ASSERT_TRUE(written.game.play("e4"));
  const auto games = read_pgn("\xef\xbb\xbf[Event \"A\"]\r\n\r\n1. e3 b5 2. a3 *\r\r" +
                              *write_pgn(written) + "[Variant \"Atomic\"]\n\n1. e4 *\n");
  ASSERT_EQ(games.size(), 3U);
  expect_refusal(games[0], "game 1, line 3");
  EXPECT_EQ(games[1]->game.fen(), written.game.fen());
  EXPECT_EQ(games[1]->game.house_rules(), written.game.house_rules());
  EXPECT_THAT(games[1]->tags, Contains(written.tags[0]));
  EXPECT_EQ(*write_pgn(*games[1]), *write_pgn(written));
  expect_refusal(games[2], "game 3");

  expect_refusal(read_pgn("1. e3", "chess").at(0), "'chess'");
  expect_refusal(write_pgn({Game(), {}, "2-0"}), "'2-0'");
  expect_refusal(write_pgn({Game(), {{"fen", "8/8"}}}), "'fen'");
}

TEST(LibraryPerft, CountsAndRefuses) {
  const PerftCount count = *perft(Game(), 4, {.threads = 2, .hash_megabytes = 1});
  EXPECT_EQ(count.nodes, 153299U);
  EXPECT_EQ(count.by_move.size(), 20U);
  const std::atomic<bool> stop = true;
  expect_refusal(perft(Game(), 20, {.stop = &stop}), "stopped");
  expect_refusal(perft(Game(), -1), "depth");
  expect_refusal(perft(Game(), 1, {.threads = 0}), "threads");
  expect_refusal(perft(Game(), 1, {.hash_megabytes = -1}), "hash_megabytes");
}

TEST(LibrarySolve, ProvesAndStops) {
  Game race = *Game::create("pawnwar", "8/p7/8/7P/8/8/8/8 w");
  EXPECT_EQ(solve(race)->verdict, Verdict::kWin);
  ASSERT_TRUE(race.play(solve(race)->move));
  EXPECT_EQ(solve(race)->verdict, Verdict::kLoss);
  const Solution rooks = *solve(*Game::create("antichess", "8/8/8/8/8/8/r7/7R w"),
                                {.hash_megabytes = 16, .threads = 2});
  EXPECT_EQ(rooks.verdict, Verdict::kWin);
  EXPECT_THAT((std::array{"h1a1", "h1h2"}), Contains(rooks.move));
  const std::atomic<bool> stop = true;
  EXPECT_EQ(solve(Game(), {.hash_megabytes = 16, .stop = &stop})->verdict, Verdict::kUnknown);
  EXPECT_EQ(solve(*Game::create("pawnwar"), {.hash_megabytes = 1, .stop = &stop})->verdict,
            Verdict::kUnknown);
  expect_refusal(solve(race, {.hash_megabytes = 0}), "hash_megabytes");
}

}  // namespace
}  // namespace misere
