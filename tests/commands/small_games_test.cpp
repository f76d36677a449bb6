#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

const std::string kThreePawns = "8/ppp5/8/8/8/8/PPP5/8 w - - 0 1";

Lines engine_lines(const std::string& input) { return run({"misere"}, input + '\n').lines; }

TEST(StartFen, BecomesTheStartPositionInEitherOrder) {
  const std::string variant = "setoption name UCI_Variant value pawnwar\n";
  const std::string start = "setoption name StartFEN value " + kThreePawns + '\n';
  for (const std::string& options : {variant + start, start + variant}) {
    EXPECT_THAT(engine_lines(options + "ucinewgame\nposition startpos moves a2a4\nmoves"),
                ElementsAre("a7a5 a7a6 b7b5 b7b6 c7c5 c7c6"));
  }
  EXPECT_THAT(engine_lines(variant + start + "setoption name StartFEN value <empty>\ngo perft 1"),
              Contains("Nodes searched: 16"));
}

TEST(StartFen, IsRefusedOrSetAsideWhereItDoesNotFit) {
  const Lines lines = engine_lines(
      "setoption name UCI_Variant value pawnwar\nsetoption name StartFEN value " + kThreePawns +
      "\nsetoption name StartFEN value 8/p7/8/8/8/8/8/N7 w\nmoves\nsetoption name UCI_Variant "
      "value rabbit\nmoves");
  EXPECT_THAT(lines,
              ElementsAre(HasSubstr("error: setoption: StartFEN: bad FEN for pawnwar: the knight"),
                          "a2a3 a2a4 b2b3 b2b4 c2c3 c2c4",
                          StartsWith("info string StartFEN is not used"), "e1d2 e1f2"));
}

TEST(SmallGamesUnderXBoard, AreDefinedWithTheirStartPositions) {
  EXPECT_THAT(engine_lines("xboard\noption StartFEN=" + kThreePawns + "\nnew\nvariant pawnwar"),
              ElementsAre("setup (P...Q.p...q.) 8x8+1_fairy 8/ppp5/8/8/8/8/PPP5/8[Pp] w - - 0 1"));
  EXPECT_THAT(engine_lines("xboard\nnew\nvariant rabbit"),
              ElementsAre("setup (..........................H.R...........................h.r.) "
                          "8x8+0_fairy 1h1h1h1h/8/8/8/8/8/8/4R3 w - - 0 1",
                          "piece R& F", "piece H& mFmW"));
}

TEST(SmallGamesUnderXBoard, AStartThatXBoardCannotShowIsNotUsed) {
  EXPECT_THAT(
      engine_lines("xboard\noption StartFEN=" + kThreePawns + "\nnew\nvariant suicide\ngo perft 1"),
      AllOf(Contains(HasSubstr("XBoard has its own start")), Contains("Nodes searched: 20")));
  EXPECT_THAT(
      engine_lines("xboard\noption StartFEN=1h6/8/8/8/8/8/8/R7 b\nnew\nvariant rabbit\nmoves"),
      AllOf(Contains(HasSubstr("needs White to move")), Contains("e1d2 e1f2")));
}

TEST(SmallGamesUnderXBoard, TheMovesThatOnlyXBoardAllowsAreRefused) {
  EXPECT_THAT(engine_lines("xboard\nvariant pawnwar\nusermove P@e4").back(),
              StartsWith("Illegal move"));
  EXPECT_THAT(engine_lines("xboard\nvariant rabbit\nforce\ne1d2\nb8b7").back(),
              StartsWith("Illegal move"));
}

TEST(SmallGamesUnderXBoard, EnginesAgreeToAStuckDrawButAPersonIsTold) {
  const std::string start =
      "xboard\noption Stuck=draws\nvariant pawnwar\nforce\nsetboard 8/8/8/p7/8/P7/8/8[Pp] w\n";
  EXPECT_THAT(engine_lines(start + "computer\ngo"),
              ElementsAre(StartsWith("setup"), "offer draw", "move a3a4"));
  EXPECT_THAT(engine_lines(start + "computer\nplayother\na3a4"),
              ElementsAre(StartsWith("setup"), "offer draw"));
  EXPECT_EQ(engine_lines(start + "playother\na3a4").back(), "1/2-1/2 {Draw by stalemate}");
}

TEST(Solve, GivesTheSameAnswerAsASubcommandAndInsideTheEngine) {
  const std::string fen = "8/pppp4/8/8/8/8/PPPP4/8 w";
  const auto is_the_answer = ElementsAre(MatchesRegex(
      R"(\{"result":"win","move":"[bc]2[bc]4","nodes":[0-9]+,"seconds":[-0-9.e]+,"winning":\["b2b4","c2c4"\]\})"));
  EXPECT_THAT(
      run({"misere", "solve", "--variant", "pawnwar", "--fen", fen, "--all", "--json"}).lines,
      is_the_answer);
  for (const std::string protocol : {"", "xboard\n"}) {
    EXPECT_THAT(
        run({"misere", "--variant", "pawnwar", "--fen", fen}, protocol + "solve --all --json\n")
            .lines,
        is_the_answer);
  }
}

TEST(Solve, AFinishedGameHasAResultButNoMove) {
  EXPECT_THAT(
      run({"misere", "solve", "--variant", "rabbit", "--fen", "1R6/8/7h/8/8/8/8/8 b"}).lines,
      ElementsAre("Result: loss for Black in 0 plies", "Move: none", StartsWith("Nodes")));
  EXPECT_THAT(
      run({"misere", "solve", "--variant", "pawnwar", "--fen", "Q7/8/7p/8/8/8/8/8 b", "--json"})
          .text(),
      HasSubstr(R"("result":"loss","move":null)"));
}

TEST(Solve, CanBeStopped) {
  Program engine({"misere", "--variant", "pawnwar", "--option", "EnPassant=false"});
  EXPECT_EQ(engine.ask("solve\nstop", "Result"), "Result: unknown");
}

TEST(Solve, BadInputNamesTheCause) {
  EXPECT_THAT(run_line("misere solve --variant rabbit --proof /dev/null").text(),
              HasSubstr("for losing chess only"));
  EXPECT_THAT(run({"misere", "solve", "--variant", "rabbit", "--seconds", "soon"}).text(),
              HasSubstr("--seconds must be"));
  EXPECT_THAT(engine_lines("solve --fast"), ElementsAre(HasSubstr("unknown flag '--fast'")));
}

TEST(Book, FollowsEveryDefenceUntilThePositionIsEasy) {
  const Finished done =
      run({"misere", "book", "--hash", "4", "--nodes", "1", "--fen", "8/pppp4/8/8/8/8/PPPP4/8 w"});
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.lines, Contains(MatchesRegex("\"[bc]2[bc]4\",")));
  EXPECT_EQ(run({"misere", "book", "--hash", "4", "--fen", kThreePawns}).status, 2);
}

}  // namespace
}  // namespace misere::test
