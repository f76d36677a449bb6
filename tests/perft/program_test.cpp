#include "tests/support/program.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

constexpr const char* kPawns = "8/1p6/8/8/8/8/P7/8 w - -";

Finished run_suite(const std::string& content) {
  const TemporaryFile file(content);
  return run({"misere-perft", "--suite", file.path()});
}

Finished compare_with_script(const std::string& script, Strings arguments) {
  const TemporaryFile engine("#!/bin/sh\n" + script + '\n');
  engine.make_executable();
  arguments.insert(arguments.begin(), {"misere-perft", "--compare", engine.path()});
  return run(arguments);
}

TEST(PerftProgram, EndsWithTheTotal) {
  const Finished done = run({"misere-perft", "--depth", "2", "--divide", "--moves", "e2e3 b7b5"});
  EXPECT_EQ(done.status, 0);
  EXPECT_EQ(done.lines.front(), "f1b5: 20");
  EXPECT_EQ(done.lines.back(), "Nodes searched: 20");
}

TEST(PerftProgram, PrintsJson) {
  EXPECT_THAT(run({"misere-perft", "--depth", "2", "--divide", "--json", "--fen", kPawns}).lines,
              ElementsAre(AllOf(HasSubstr(R"("nodes":4,)"), HasSubstr(R"({"a2a3":2,"a2a4":2})"))));
}

TEST(PerftProgram, BadUsageNamesTheCauseAndExitsWithTwo) {
  for (const auto& [flag, cause] : Refusals{{"--depth=x", "--depth must be a whole number"},
                                            {"--depth=-1", "from 0 to 255"},
                                            {"--threads=0", "Threads must be"},
                                            {"--hash=-1", "--hash must be"},
                                            {"--variant=losers", "different game"},
                                            {"--fen=8/8", "needs 8 ranks"},
                                            {"--moves=e2e5", "illegal move 'e2e5'"},
                                            {"--option=Colour=red", "no option 'Colour'"},
                                            {"--option=Hash", "NAME=VALUE"},
                                            {"--suite=/no/such", "can't read '/no/such'"},
                                            {"--compare=/no/such", "can't start '/no/such'"},
                                            {"--fast", "unknown flag '--fast'"},
                                            {"--fen", "missing an argument"},
                                            {"extra", "unexpected argument 'extra'"}}) {
    const Finished done = run({"misere-perft", "--depth", "1", flag});
    EXPECT_EQ(done.status, 2) << flag;
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr(cause)));
  }
}

TEST(PerftSuite, ReadsBothFormats) {
  const Finished done =
      run_suite(std::string("\xef\xbb\xbf# comment\r\n") + kPawns +
                " ;D1 2 ;D2 4\r\n\r\nid pawns\r\nepd " + kPawns + "\r\nperft 6 0");
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.lines, ElementsAre(HasSubstr("line 2, depth 1"), HasSubstr("depth 2"),
                                      HasSubstr("pawns, depth 6"), "3 passed, 0 failed"));
}

TEST(PerftSuite, AWrongCountExitsWithOne) {
  const Finished done = run_suite(std::string(kPawns) + " ;D1 2 ;D2 5");
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(done.lines, Contains(HasSubstr("expected 5, counted 4")));
}

TEST(PerftSuite, ABadFileIsRefusedBeforeAnyCount) {
  const std::string good = std::string(kPawns) + " ;D1 2\n";
  for (const auto& [content, cause] :
       Refusals{{"", "no positions"},
                {good + kPawns, "line 2 has no counts"},
                {good + kPawns + " ;D1 x", "line 2: the count must"},
                {good + "8/8 w ;D1 1", "line 2: bad FEN"},
                {"perft 1 20", "line 1: a perft line needs an epd"}}) {
    const Finished done = run_suite(content);
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr(cause)));
  }
}

TEST(PerftCompare, AgreesWithARightEngine) {
  const Finished done =
      run({"misere-perft", "--depth", "3", "--variant", "giveaway", "--option", "Promotion=file",
           "--fen", "8/P7/8/8/8/8/7p/R3K3 w Q", "--compare", program_path("misere")});
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.lines, Contains("Both engines agree"));
}

TEST(PerftCompare, TakesAnEnginesSettingsAndRunsASuite) {
  const std::string suite = "8/7p/P7/8/8/8/8/8 w - - id promotes;\n8/8/8/8/8/8/P7/7k w - - ;D2 6\n";
  const std::string command =
      "misere-perft --suite - --depth 3 --compare cmd=" + program_path("misere");
  EXPECT_THAT(run_line(command + ",arg=--hash=1,variant=losing", suite).lines,
              ElementsAre(StartsWith("ok      promotes, depth 3"), "ok      line 2, depth 2: 6",
                          "2 passed, 0 failed"));
  const Finished wrong = run_line(command + ",option.Promotion=file", suite);
  EXPECT_THAT(wrong.lines,
              AllOf(Contains("FAILED  promotes, depth 3"), Contains("1 passed, 1 failed")));
  EXPECT_EQ(wrong.status, 1);
}

TEST(PerftCompare, WalksDownToTheFirstWrongMoveList) {
  // This engine knows only one promotion.
  const Finished done =
      compare_with_script("exec '" + program_path("misere") + "' --option Promotion=file",
                          {"--depth", "4", "--fen", "8/7p/P7/8/8/8/8/8 w"});
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(done.lines, Contains("Moves to get there: a6a7 h7h5"));
  EXPECT_THAT(done.lines, Contains("The other engine lacks: a7a8b a7a8k a7a8n a7a8q"));
}

TEST(PerftSuite, OurOwnHasRightCountsForEveryVariant) {
  for (const std::string variant : {"antichess", "giveaway", "suicide", "pawnwar", "rabbit"})
    EXPECT_THAT(run_line("misere-perft --hard --variant " + variant).lines.back(),
                EndsWith(" passed, 0 failed"));
  const Finished done = compare_with_script(
      "exec '" + program_path("misere") + "' --option Promotion=file", {"--hard", "--depth=1"});
  EXPECT_THAT(done.lines, AllOf(Contains("FAILED  promotion to a king, depth 1"),
                                Contains(StartsWith("ok      start"))));
  EXPECT_EQ(done.status, 1);
}

TEST(PerftRandom, AgreesWithARightEngineInEveryVariant) {
  for (const std::string variant : {"antichess", "giveaway", "suicide", "pawnwar", "rabbit"}) {
    const Finished done = run_line("misere-perft --random 4 --compare " + program_path("misere") +
                                   " --variant " + variant);
    EXPECT_THAT(done.lines,
                ElementsAre(StartsWith("Games: 4,"), "Both engines agree", StartsWith("Nodes")))
        << variant;
    EXPECT_EQ(done.status, 0);
  }
}

TEST(PerftRandom, NamesTheRuleAndRepeatsItself) {
  const std::string engine = "exec '" + program_path("misere") + "' --option EnPassant=false";
  const Finished done = compare_with_script(engine, {"--random=50", "--variant=pawnwar"});
  EXPECT_THAT(done.lines, AllOf(Contains("It seems that it lacks en passant"),
                                Contains(StartsWith("To see it: position fen "))));
  EXPECT_EQ(done.status, 1);
  EXPECT_EQ(compare_with_script(engine, {"--random=50", "--variant=pawnwar"}).lines, done.lines);
  EXPECT_NE(compare_with_script(engine, {"--random=50", "--variant=pawnwar", "--seed=1"}).lines,
            done.lines);
  EXPECT_THAT(run_line("misere-perft --random 1").text(), HasSubstr("needs --compare"));
}

TEST(PerftCompare, ABrokenEngineIsAnError) {
  for (const auto& [script, cause] :
       Refusals{{"exit 0", "ended without saying 'uciok'"},
                {"sleep 1000", "let 1 s pass"},
                {"echo uciok; echo readyok; echo bestmove e2e4; sleep 1000", "played a move"},
                {"echo option name UCI_Variant type combo var chess; echo uciok",
                 "doesn't offer UCI_Variant=antichess"}}) {
    const Finished done = compare_with_script(
        script, {"--depth", "1", "--timeout", script == "sleep 1000" ? "1" : "60"});
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(done.text(), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace misere::test
