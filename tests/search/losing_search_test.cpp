#include <set>

#include "engine/notation/coordinates.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

SearchResult search(const std::string& rules, const std::string& fen,
                    const Limits& limits = {.depth = 8}) {
  return session_of(rules, fen)->search(limits);
}

TEST(LosingSearch, ALostPositionStillHasAMoveAndADistance) {
  const SearchResult result = search("antichess", "8/8/8/8/5n2/8/6K1/8 b - - 0 1");
  EXPECT_EQ(move_text(result.best), "f4g2");
  EXPECT_EQ(moves_to_end(result.score), -1);
}

TEST(LosingSearch, TakesTheWinAtHand) {
  const SearchResult result = search("antichess", "1B6/8/8/8/8/8/P7/6r1 b - - 0 1", {.depth = 1});
  EXPECT_EQ(move_text(result.best), "g1g3");
  EXPECT_EQ(result.score, win_in(2));
}

TEST(LosingSearch, KnowsTheEdgeOfTheFiftyMoveRuleWhateverItSawBefore) {
  const auto session = session_of("antichess");
  for (const int clock : {98, 99, 0, 99, 98}) {
    ASSERT_TRUE(session->set_position("8/8/8/8/8/8/1k6/7R w - - " + std::to_string(clock) + " 80"));
    const SearchResult result = session->search({.depth = 8});
    EXPECT_EQ(result.score, clock == 99 ? kDraw : win_in(2)) << clock;
    if (clock != 99) {
      EXPECT_THAT(move_text(result.best), AnyOf("h1a1", "h1b1", "h1c1"));
    }
  }
}

TEST(LosingSearch, ALeadFadesAsTheFiftyMovesRunOut) {
  const std::string fen = "7k/8/8/8/8/8/1K6/KK1R4 w - - ";
  const Score fresh = search("antichess", fen + "0 80", {.depth = 1}).score;
  const Score late = search("antichess", fen + "79 80", {.depth = 1}).score;
  ASSERT_GT(std::abs(fresh), 50);
  EXPECT_NEAR(late, fresh / 5.0, 10);
}

TEST(LosingSearch, ScoresEachNoMoveRule) {
  const std::string fen = "8/8/2p5/8/2P5/8/8/8 b";
  EXPECT_EQ(search("antichess", fen).score, loss_in(1));
  EXPECT_EQ(search("suicide", fen).score, kDraw);
}

TEST(LosingSearch, OppositeBishopsAreADrawButStillMove) {
  const SearchResult result = search("antichess", "8/8/8/8/8/8/8/B4b2 w");
  EXPECT_EQ(result.score, kDraw);
  EXPECT_TRUE(result.best);
}

TEST(LosingSearch, TheLosingSideTakesARepetition) {
  // The king alone loses to the rook, but here it can bring a position about for the third time.
  const auto session =
      session_of("antichess", "8/8/8/8/8/3k4/8/R7 w", "a1a8 d3d4 a8a1 d4d3 a1a8 d3d4 a8a1");
  const SearchResult result = session->search({.depth = 10});
  EXPECT_EQ(move_text(result.best), "d4d3");
  EXPECT_EQ(result.score, kDraw);
}

TEST(LosingSearch, FindsThePublishedWinAgainstD5) {
  EXPECT_TRUE(is_win(
      session_of("antichess", "", "e2e3 d7d5")->search({.nodes = 20'000'000, .mate = 40}).score));
}

TEST(LosingSearch, ForcedResultsAgreeWithMinimax) {
  Random random(6);
  int wins = 0;
  for (const std::string& rules : losing_rule_sets()) {
    const auto session = session_of(rules);
    for (int round = 0; round < (MISERE_SANITIZED ? 10 : 80); ++round) {
      GameRecord game = game_of(rules, random_losing_fen(3 + random.below(3), random));
      if (game.outcome()) continue;
      session->game() = game;
      const Score truth = minimax(game, 4);
      const Score found = session->search({.mate = 2}).score;
      wins += is_win(truth) ? 1 : 0;
      ASSERT_EQ(is_win(found) && plies_to_end(found) <= 4, is_win(truth))
          << rules << ' ' << fen_of(game);
      ASSERT_TRUE(!is_loss(truth) || is_loss(found)) << rules << ' ' << fen_of(game);
    }
  }
  EXPECT_GT(wins, 3);
}

TEST(LosingSearch, AClaimedWinIsWonInTime) {
  Random random(7);
  int claims = 0;
  for (int round = 0; round < 40; ++round) {
    const auto session = session_of("antichess", random_losing_fen(4 + random.below(8), random));
    const Color side = session->game().side_to_move();
    const Score claim = session->search({.depth = 6}).score;
    if (!is_win(claim)) continue;
    ++claims;
    while (!session->game().outcome()) session->game().play(session->search({.depth = 8}).best);
    EXPECT_EQ(session->game().outcome()->winner, side);
    EXPECT_LE(session->game().moves().size(), plies_to_end(claim));
  }
  EXPECT_GT(claims, 5);
}

TEST(LosingSearch, EveryLineIsLegalWithThreadsAndMultiPv) {
  Random random(8);
  const auto session = session_of("giveaway Threads=3 MultiPV=3");
  constexpr std::uint64_t kNodes = MISERE_SANITIZED ? 2000 : 8000;
  int lines = 0;
  for (GameRecord& game = session->game(); !game.outcome(); game.play(random_move(game, random))) {
    session->search({.nodes = kNodes}, [&](const SearchProgress& progress) {
      ++lines;
      GameRecord copy = game;
      EXPECT_EQ(error_of(play_moves(copy, split_words(moves_text(progress.line)))), "no error");
      EXPECT_NE(plies_to_end(progress.score), 0);
    });
  }
  EXPECT_GT(lines, 100);
}

TEST(LosingSearch, EightThreadsClaimOnlyTrueWins) {
  Random random(9);
  const auto session = session_of("antichess Threads=8 TablebasePath=none");
  int claims = 0;
  for (int round = 0; round < (MISERE_SANITIZED ? 12 : 60); ++round) {
    GameRecord& game = session->game() = game_of("antichess", random_losing_fen(8, random));
    const SearchResult found = session->search({.depth = 7});
    if (game.outcome() || !is_win(found.score)) continue;
    ++claims;
    ASSERT_THAT(moves_of(game), Contains(move_text(found.best))) << fen_of(game);
    game.play(found.best);
    EXPECT_EQ(solved(game).verdict, Verdict::kLost) << fen_of(game);
  }
  EXPECT_GT(claims, 1);
}

TEST(LosingSearch, EachOfEightThreadsSearchesAndAllStop) {
  Program engine;
  engine.ask("setoption name Threads value 8\nsetoption name OwnBook value false\ngo infinite",
             "info depth");
  // The 14th field of a thread's status is its time on the CPU.
  const std::string count_busy = "cat /proc/$0/task/*/stat | awk '$14 > 4' | wc -l";
  const std::string wait = "until [ $(" + count_busy + ") -ge 8 ]; do sleep 0.05; done";
  EXPECT_EQ(run({"/bin/sh", "-c", wait, std::to_string(engine.id())}).status, 0);
  EXPECT_THAT(moves_of(game_of("antichess")),
              Contains(word_after(engine.ask("stop", "bestmove"), "bestmove")));
}

TEST(LosingSearch, MultiPvGivesDifferentMovesBestFirst) {
  std::vector<Score> scores;
  std::set<std::string> moves;
  session_of("antichess MultiPV=500")->search({.depth = 5}, [&](const SearchProgress& progress) {
    if (progress.depth < 5) return;
    scores.push_back(progress.score);
    moves.insert(move_text(progress.line.front()));
  });
  EXPECT_THAT(moves, SizeIs(20));
  EXPECT_TRUE(std::is_sorted(scores.rbegin(), scores.rend()));
}

TEST(LosingSearch, KeepsToItsLimits) {
  EXPECT_EQ(search("antichess", "", {.nodes = 5000}).nodes, 5000);
  EXPECT_TRUE(search("antichess", "", {.nodes = 1}).best);
  EXPECT_EQ(
      move_text(search("antichess", "", {.depth = 5, .search_moves = {spelt_move("d2d4")}}).best),
      "d2d4");
}

TEST(LosingSearch, ABoardFullOfCapturesDoesNotBlowUp) {
  const std::string fen = "qQqQqQqQ/QqQqQqQq/qQqQqQqQ/QqQqQqQq/qQqQqQqQ/QqQqQqQq/8/8 w";
  constexpr std::uint64_t kBlownUp = 5'000'000;
  EXPECT_LT(search("antichess", fen, {.depth = 1, .nodes = kBlownUp}).nodes, kBlownUp);
}

}  // namespace
}  // namespace misere::test
