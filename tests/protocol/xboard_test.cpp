#include "engine/core/text.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

Lines xboard_script(const std::string& input) {
  const Finished done = run({"misere"}, "xboard\nnew\nsd 4\n" + input + '\n');
  EXPECT_EQ(done.status, 0) << done.text();
  return done.lines;
}

std::string set_board(const std::string& fen) { return "force\nsetboard " + fen + '\n'; }

auto is_a_move() { return MatchesRegex("move [a-h][1-8][a-h][1-8]"); }

TEST(XBoard, ListsItsFeatures) {
  const Lines lines =
      xboard_script("protover 2\naccepted ping\nrandom\nnopost\ncomputer\nrating 1 2");
  EXPECT_THAT(lines, Each(StartsWith("feature ")));
  EXPECT_THAT(lines, Contains(HasSubstr("variants=\"antichess,giveaway,suicide")));
  EXPECT_THAT(lines, Contains(AllOf(HasSubstr("ping=1"), HasSubstr("setboard=1"))));
  EXPECT_THAT(lines, Contains("feature option=\"Promotion -combo *any /// file\""));
  EXPECT_EQ(lines.back(), "feature done=1");
}

TEST(XBoard, DefinesOnlyTheVariantsThatXBoardLacks) {
  EXPECT_THAT(xboard_script("variant suicide\nvariant giveaway\nvariant antichess"),
              ElementsAre("setup (PNBRQKpnbrqk) 8x8+0_giveaway "
                          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"));
}

TEST(XBoard, AnswersAMoveBeforeThePing) {
  EXPECT_THAT(xboard_script("usermove e2e3\nping 7"), ElementsAre(is_a_move(), "pong 7"));
}

TEST(XBoard, ForceGoAndPlayOtherChooseTheSide) {
  EXPECT_THAT(xboard_script("force\ne2e3\nusermove b7b5\nping 1\ngo"),
              ElementsAre("pong 1", "move f1b5"));
  EXPECT_THAT(xboard_script("force\ne2e3\nplayother\nping 1\nb7b5"),
              ElementsAre("pong 1", "move f1b5"));
}

TEST(XBoard, TakesMovesBack) {
  const Lines lines = xboard_script("force\ne2e3\nb7b5\nf1b5\nremove\nundo\nundo\nd");
  EXPECT_EQ(lines.front(), "Error (there is no move to take back): undo");
  EXPECT_THAT(lines, Contains(HasSubstr("/PPPPPPPP/RNBQKBNR w - - 0 1")));
}

TEST(XBoard, BadInputNamesTheCauseAndChangesNothing) {
  for (const auto& [command, cause] :
       Refusals{{"usermove a2a3", "Illegal move (a capture is compulsory: f1b5): a2a3"},
                {"usermove P@e4", "Illegal move ("},
                {"variant losers", "Error (variant 'losers' is a different game"},
                {"option Hash=x", "Error (Hash must be"},
                {"option BlockedPawn=swap", "Error (XBoard can't show the blocked-pawn swap"},
                {"cores 0", "Error (Threads must be"},
                {"level 40", "Error (expected 'level MOVES BASE INCREMENT')"},
                {"level 0 x:30 0", "Error (the base time"},
                {"st soon", "Error (st must be"},
                {"sd 0", "Error (sd must be"},
                {"lift z9", "Error (not a square)"},
                {"frobnicate", "Error (unknown command): frobnicate"}}) {
    const Lines lines = xboard_script("force\ne2e3\nb7b5\n" + command + "\ngo");
    EXPECT_THAT(lines, Contains(StartsWith(cause)));
    EXPECT_EQ(lines.back(), "move f1b5");
  }
}

TEST(XBoard, AfterARefusedSetBoardItWaitsForAnother) {
  const auto refusal = HasSubstr("the last setboard was refused");
  EXPECT_THAT(
      xboard_script(set_board("8/8 w") + "e2e3\ngo\nhint\nanalyze\nping 1\nexit\nnew\nsd 1\ne2e3"),
      ElementsAre(StartsWith("tellusererror bad FEN"), HasSubstr("needs 8 ranks"),
                  AllOf(StartsWith("Illegal move"), refusal), refusal, refusal, "pong 1",
                  is_a_move()));
}

TEST(XBoard, ALevelCountsItsMovesFromWhenItIsSet) {
  // With `nps` the clock becomes a node limit, which shows how many moves it was shared among.
  const auto nodes = [](const std::string& commands) {
    const Lines lines = xboard_script("force\npost\nsd 120\nnps 1000\n" + commands + "go");
    return std::stoi(std::string(split_words(lines.at(lines.size() - 2)).at(3)));
  };
  const std::string moves = "g1f3\ng8f6\nf3g1\nf6g8\n";
  EXPECT_EQ(nodes(moves + "level 4 0:08 0\n"), 2000);
  EXPECT_EQ(nodes("level 4 0:08 0\n" + moves), 4000);
}

TEST(XBoard, MovesUnderEveryKindOfClock) {
  for (const std::string clock : {"st 0.1", "st 0\ntime 5", "level 0 0 0.01\ntime 20\notim 20",
                                  "level 40 0:01 0", "time -10", "nps 1\nst 5000"}) {
    EXPECT_THAT(xboard_script("sd 120\n" + clock + "\ngo"), ElementsAre(is_a_move())) << clock;
  }
}

TEST(XBoard, MoveNowMovesButForceDoesNot) {
  EXPECT_THAT(xboard_script("sd 120\ngo\n?\nping 1"), ElementsAre(is_a_move(), "pong 1"));
  for (const std::string interruption : {"force", "new", "result 1-0 {resigns}"}) {
    EXPECT_THAT(xboard_script("sd 120\ngo\n" + interruption + "\nping 1"), ElementsAre("pong 1"));
  }
}

TEST(XBoard, ClaimsEveryResultAgainstAPersonButOnlyLossesAgainstAnEngine) {
  const std::string claim = "1-0 {White wins by losing every man}";
  const std::string loses = set_board("8/8/8/8/5n2/8/6K1/8 b") + "go";
  const std::string wins = set_board("8/8/8/8/5n2/8/6K1/8 b") + "playother\nf4g2";
  EXPECT_THAT(xboard_script(loses), ElementsAre("move f4g2", claim));
  EXPECT_THAT(xboard_script(wins), ElementsAre(claim));
  EXPECT_THAT(xboard_script("computer\n" + loses), ElementsAre("move f4g2", claim));
  EXPECT_THAT(xboard_script("computer\n" + wins), IsEmpty());
  EXPECT_THAT(xboard_script("computer\nnew\n" + wins), ElementsAre(claim));
}

TEST(XBoard, GoInAFinishedGameGivesTheResult) {
  EXPECT_THAT(xboard_script("variant suicide\n" + set_board("8/8/8/2p5/2P5/8/8/8 w") + "go"),
              ElementsAre("1/2-1/2 {Draw by stalemate with equal men}"));
}

TEST(XBoard, AnswersADrawOfferByItsScoreAndResignsOnlyIfAllowed) {
  const std::string black_is_lost = "force\nusermove e2e3\nusermove d7d5\n";
  EXPECT_THAT(xboard_script(black_is_lost + "playother\ndraw"), ElementsAre("offer draw"));
  EXPECT_THAT(xboard_script(black_is_lost + "usermove d1g4\nplayother\ndraw"), IsEmpty());
  EXPECT_THAT(xboard_script(black_is_lost + "usermove d1g4\nsd 2\ngo"), ElementsAre("move c8g4"));
  EXPECT_THAT(xboard_script(black_is_lost + "option Resign=1\nusermove d1g4\nsd 2\ngo"),
              ElementsAre("resign"));
}

TEST(XBoard, PawnWarCanDoWithoutHoldings) {
  EXPECT_THAT(
      xboard_script("option Holdings=0\nvariant pawnwar"),
      ElementsAre("setup (P...Q.p...q.) 8x8+0_fairy 8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1"));
}

TEST(XBoard, OffersRatherThanClaimsTheOtherDraws) {
  for (const char* fen : {"8/8/8/8/8/8/1k6/7R w - - 99 80", "8/8/8/8/8/8/8/B4b2 w"}) {
    EXPECT_THAT(xboard_script(set_board(fen) + "go"), ElementsAre("offer draw", is_a_move()));
  }
  EXPECT_THAT(xboard_script("draw\n" + set_board("8/8/8/8/8/8/8/B4b2 w") + "draw"),
              ElementsAre("offer draw"));
}

TEST(XBoard, PostsItsThinkingWithMateScores) {
  EXPECT_THAT(xboard_script("post\nsd 1\n" + set_board("1B6/8/8/8/8/8/P7/6r1 b") + "go"),
              ElementsAre(MatchesRegex("1 100001 [0-9]+ [0-9]+ g1g3 b8g3"), "move g1g3"));
}

TEST(XBoard, AnalysisFollowsTheBoardAndNeverMoves) {
  Program engine;
  engine.ask("xboard\nnew\nanalyze", "3 ");
  // Lines about the positions before may come first. If none ever fits, reading throws.
  const auto await_line_of = [&engine](const std::string& move) {
    const auto fits = MatchesRegex("3 -?[0-9]+ [0-9]+ [0-9]+ " + move + ".*");
    for (std::string line; !testing::Value(line, fits);) line = engine.read_until("3 ").back();
  };
  engine.send("e2e3\nb7b5");
  await_line_of("f1b5");
  engine.ask("ping 1", "pong 1");
  engine.send("undo\n.");
  await_line_of("[a-h][78]");
  engine.send("exit\nping 3");
  EXPECT_THAT(engine.read_until("pong 3"), Not(Contains(StartsWith("move"))));
  EXPECT_THAT(engine.finish().lines, IsEmpty());
}

TEST(XBoard, PonderingLeavesTheGameAlone) {
  const Lines lines =
      xboard_script("hard\nforce\ne2e3\nb7b5\ngo\nping 1\nd\nusermove c8b7\nping 2");
  EXPECT_THAT(lines, Contains("Fen: rnbqkbnr/p1pppppp/8/1B6/8/4P3/PPPP1PPP/RNBQK1NR b - - 0 2"));
  EXPECT_THAT(starting_with(lines, "move"), ElementsAre("move f1b5", "move b5d7"));
}

TEST(XBoard, HighlightsAndHints) {
  EXPECT_THAT(xboard_script("force\nlift g1\ne2e3\nb7b5\nlift f1\nlift a2\nhint"),
              ElementsAre("highlight 8/8/8/8/8/5Y1Y/8/8", "highlight 8/8/8/1R6/8/8/8/8",
                          "highlight 8/8/8/8/8/8/8/8", "Hint: f1b5"));
}

}  // namespace
}  // namespace misere::test
