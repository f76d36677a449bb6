#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// Black wins at once by Rg3, and misses that.
const std::string kMissedWin =
    "[White \"<b>&\"]\n[Black \"Anna\"]\n[FEN \"1B6/8/8/8/8/8/P7/6r1 b\"]\n\n1... Rg8 {<script>} "
    "*\n";

Finished analyse(const std::string& flags, const std::string& record) {
  return run_line("misere analyse - --hash 4 " + flags, record);
}

nlohmann::json moves_in(const std::string& flags, const std::string& record) {
  return nlohmann::json::parse(analyse("--json " + flags, record).lines.at(0))["moves"];
}

TEST(Analyse, MarksAMissedWinOnTheLastMoveInEveryForm) {
  const TemporaryFile page("");
  const TemporaryFile puzzles("");
  const Finished done = run({"misere", "analyse", "-", "--nodes", "3000", "--html", page.path(),
                             "--puzzles", puzzles.path()},
                            kMissedWin);
  EXPECT_THAT(done.text(),
              AllOf(HasSubstr("1... Rg8 $4"), HasSubstr("{ missed win }"), HasSubstr("Rg3")));
  EXPECT_THAT(read_file(puzzles.path()),
              AllOf(StartsWith("1B6/8/8/8/8/8/P7/6r1 b - - bm Rg3"), HasSubstr("; dm 1;"),
                    EndsWith(" variant \"antichess\";\n")));
  EXPECT_THAT(read_file(page.path()),
              AllOf(HasSubstr("&#60;b&#62;&#38;"), HasSubstr("Rg8??"), Not(HasSubstr("<script"))));
  EXPECT_EQ(run({"misere", "pgn", "-", "--check"}, done.text()).status, 0);
  EXPECT_THAT(
      run({"misere", "analyse", "-", "--nodes", "3000", "--json", "--player", "anna"}, kMissedWin)
          .text(),
      HasSubstr(
          R"("best":"g1g3","best_mate":1,"line":["g1g3","b8g3"],"judgement":"missed win","best_proven":"win",)"));
}

TEST(Analyse, NeverBlamesAForcedMove) {
  EXPECT_THAT(
      run({"misere", "analyse", "-", "--nodes", "100", "--json"},
          "[FEN \"8/8/8/8/5n2/8/6K1/8 b\"]\nNxg2")
          .text(),
      AllOf(HasSubstr(R"("move":"f4g2","mate":-1,)"), HasSubstr(R"("judgement":"forced")")));
}

TEST(Analyse, AFailureLeavesTheFilesAlone) {
  const TemporaryFile games(kMissedWin);
  const TemporaryFile page("old");
  EXPECT_THAT(run({"misere", "analyse", games.path(), "--html", games.path()}).text(),
              HasSubstr("would overwrite"));
  EXPECT_THAT(
      run({"misere", "analyse", games.path(), "--html", page.path(), "--player", "Bob"}).text(),
      HasSubstr("no game has the player 'Bob'"));
  EXPECT_EQ(read_file(games.path()), kMissedWin);
  EXPECT_EQ(read_file(page.path()), "old");
}

TEST(Analyse, TheSolverFindsAWinThatTheSearchMissesAndShowsItToTheEnd) {
  const std::string fen = "r5nr/3k3p/6p1/p7/4P3/8/N2K1PPP/R1B2B1R b - - 0 16";
  const nlohmann::json move = moves_in("--nodes 200000", "[FEN \"" + fen + "\"]\n16... Ra6 *")[0];
  EXPECT_EQ(move["judgement"], "missed win");
  EXPECT_EQ(move["best"], "d7c6");
  EXPECT_EQ(move["best_proven"], "win");
  EXPECT_EQ(result_of(game_of("antichess", fen, join(move["line"].get<Strings>()))), "0-1");
}

TEST(Analyse, AMoveInAProvenLossOrThatKeepsAWinIsNoFault) {
  const nlohmann::json moves = moves_in("--nodes 20000", "1. e3 d5 2. Qg4 Bxg4 3. Kd1 Bxd1 *");
  EXPECT_EQ(moves[0]["best"], "e2e3");
  EXPECT_EQ(moves[1]["proven"], "loss");
  EXPECT_EQ(moves[1]["best_proven"], nullptr);
  for (const int ply : {2, 4}) {
    EXPECT_EQ(moves[ply]["judgement"], "good");
    EXPECT_EQ(moves[ply]["proven"], "win");
    EXPECT_EQ(moves[ply + 1]["best_proven"], "loss");
  }
  const nlohmann::json loser =
      moves_in("--nodes 300000", "[FEN \"8/8/8/8/8/3k4/8/1R6 b\"]\n1... Kc2 *")[0];
  EXPECT_EQ(loser["best_proven"], "loss");
  EXPECT_EQ(loser["judgement"], "good");
}

TEST(Analyse, APuzzleListsEveryWinningMoveAndSolveReadsIt) {
  const TemporaryFile puzzles("");
  analyse("--nodes 4000 --puzzles " + puzzles.path(), "[FEN \"8/8/8/8/8/8/2k5/R7 w\"]\n1. Ra2 *");
  EXPECT_THAT(read_file(puzzles.path()),
              AllOf(HasSubstr(" Rb1"), HasSubstr(" Rc1"), HasSubstr(" Rd1")));
  EXPECT_THAT(run_line("misere solve --hash 4 --epd " + puzzles.path()).lines,
              ElementsAre(StartsWith(R"({"result":"win")")));
}

TEST(Analyse, ReplacesItsOwnNotesAndKeepsTheUsers) {
  const std::string record =
      "[Annotator \"Anna\"]\n[FEN \"1B6/8/8/8/8/8/P7/6r1 b\"]\n\n{ mine } 1... Rg8 $4 { oops [%clk "
      "0:01:00] } "
      "( 1... Rg2 { +0.50 } ) 2. Bg3 *";
  const std::string once = analyse("--nodes 3000", record).text();
  EXPECT_THAT(join(split_words(once)),
              AllOf(HasSubstr("\"Anna, Misere "), HasSubstr("{ mine }"),
                    HasSubstr("Rg8 $4 { oops [%clk 0:01:00] }"),
                    HasSubstr("( 1... Rg2 { +0.50 } )"), HasSubstr("{ (missed win) }")));
  const std::string hungarian = analyse("--nodes 3000 --lang hu", once).text();
  EXPECT_THAT(hungarian, AllOf(HasSubstr("kihagyott"), Not(HasSubstr("missed"))));
  EXPECT_EQ(analyse("--nodes 3000", hungarian).text(), once);
  EXPECT_THAT(analyse("--nodes 3000 --player White",
                      analyse("--nodes 3000", "[FEN \"1B6/8/8/8/8/8/P7/6r1 b\"]\nRg8").text())
                  .text(),
              AllOf(Not(HasSubstr("$4")), Not(HasSubstr("Rg3"))));
}

TEST(Analyse, ALineIsAsLongAsItsScoreOrSaysWhyNot) {
  const std::string record = "1. e3 e5 2. Ba6 Nxa6 *";
  int notes = 0;
  for (const nlohmann::json& move : moves_in("--nodes 30000", record)) {
    if (!move.contains("best_mate")) continue;
    const auto shown = static_cast<int>(move["line"].size() + 1) / 2;
    EXPECT_NE(shown == std::abs(move["best_mate"].get<int>()), move.contains("line_note")) << move;
    notes += move.contains("line_note") ? 1 : 0;
  }
  EXPECT_GT(notes, 0);
  const std::string once = analyse("--nodes 30000", record).text();
  EXPECT_THAT(once, HasSubstr("{ at most; this defence loses sooner }"));
  EXPECT_EQ(analyse("--nodes 30000", once).text(), once);
}

TEST(Analyse, KeepsTheLinesOfTheUsersCommentsEachTime) {
  const std::string comment = "{ Learn:\n- b6\n  [%cal " + join(Strings(30, "Ga7a5"), ",") + "] }";
  const std::string once = analyse("--nodes 100", "1. e3 " + comment + " *").text();
  EXPECT_THAT(analyse("--nodes 100", once).text(), HasSubstr(comment));
}

TEST(Analyse, AnEvaluationHasTwoDigitsOfPawnsAtMost) {
  const std::string text =
      join(split_words(analyse("--nodes 5000 --variant pawnwar", "1. b4 a6 *").text()));
  EXPECT_THAT(text, HasSubstr("b4 { [%eval +99.00] }"));
}

TEST(Analyse, ManyGamesGetAnOverviewWhateverTheThreads) {
  std::string lost = kMissedWin;
  lost.replace(lost.rfind('*'), 1, "1-0");
  const TemporaryFile games(lost + kMissedWin + "[White \"anna\"]\n1. e3 1-0\n");
  const TemporaryFile page("");
  const std::string command = "misere analyse --hash 4 --nodes 3000 " + games.path();
  const Finished text = run_line(command + " --threads 3 --html " + page.path());
  EXPECT_EQ(text.lines, run_line(command).lines);
  EXPECT_THAT(text.lines,
              AllOf(Contains("% Anna: games 3, points 1 (+1 =0 -1)"),
                    Contains("%   missed win 2: 1... Rg8 in game 1; 1... Rg8 in game 2")));
  EXPECT_THAT(run_line("misere pgn - --json", text.text()).lines,
              AllOf(SizeIs(3), Each(StartsWith("{"))));
  EXPECT_THAT(read_file(page.path()), AllOf(HasSubstr(R"(<a href="#g2-1">)"),
                                            HasSubstr(R"(id="g2-1")"), Not(HasSubstr("<b>&"))));
  const Lines lines = run_line(command + " --json").lines;
  ASSERT_THAT(lines, SizeIs(3));
  const nlohmann::json anna = nlohmann::json::parse(lines.back())["overview"][0];
  EXPECT_EQ(anna["faults"]["missed win"][1]["game"], 2);
  EXPECT_EQ(anna["openings"][0]["games"], 2);
}

}  // namespace
}  // namespace misere::test
