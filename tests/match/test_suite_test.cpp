#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "tests/match/engines.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// Only Rg3 wins at once.
const std::string kShortWin = "1B6/8/8/8/8/8/P7/6r1 b - - ";

Finished run_test_suite(const std::string& engine, const std::string& suite,
                        const Strings& more = {}) {
  Strings words = {"misere-match", engine, "--suite", "-"};
  words.insert(words.end(), more.begin(), more.end());
  return run(words, suite);
}

TEST(TestSuite, JudgesBestAndAvoidedMovesOverBothProtocols) {
  const std::string suite = "My tests\n\n" + kShortWin + "bm Rg3!; id \"a.1\";\r\n" + kShortWin +
                            "bm Rg8, g1g2; id \"a.2\";\n# bad moves\n" + kShortWin +
                            "am Rg3#; id \"b.1\";\n" + kShortWin + "am Rg8; id \"b.2\";\n" +
                            kShortWin + "bm Rg2 Rg3; am Rg8;\n" + kShortWin + "bm Rg3\n";
  for (const char* protocol : {",proto=uci", ",proto=xboard"}) {
    const Finished done =
        run_test_suite(our_engine(protocol), suite, {"--depth=3", "--concurrency=2"});
    EXPECT_THAT(done.lines, ElementsAre(MatchesRegex("ok      a.1: Rg3 after [0-9.]+ s, depth 1.*"),
                                        "FAILED  a.2: Rg3; bm Rg8 Rg2", "FAILED  b.1: Rg3; am Rg3",
                                        StartsWith("ok      b.2"), StartsWith("ok      line 8"),
                                        StartsWith("ok      line 9"), "a: 1 of 2", "b: 1 of 2",
                                        "others: 2 of 2", StartsWith("misere solved 4 of 6")));
    EXPECT_EQ(done.status, 0);
  }
}

TEST(TestSuite, TheSolutionIsTheLastTurnToARightMove) {
  const std::vector<Strings> engines = {{"",
                                         "echo info depth 1 nodes 10 pv g1g3; echo info depth 2 "
                                         "nodes 20 pv g1g8; echo info depth 3 nodes 30 pv g1g3; "
                                         "echo info depth 3 multipv 2 pv g1g8; echo info depth 4 "
                                         "nodes 40 pv g1g3; echo bestmove g1g3"},
                                        {",proto=xboard",
                                         "echo 1 0 0 10 Rg3; echo 2 0 0 20 1... Rg8; echo 3 0 0 30 "
                                         "1. ... Rg3; echo 4 0 0 40 Rg3; echo move g1g3"}};
  for (const Strings& engine : engines) {
    const TemporaryFile script(scripted_engine(engine[1]));
    const Finished done = run_test_suite("--engine=cmd=/bin/sh,arg=" + script.path() + engine[0],
                                         kShortWin + "bm Rg3; id x;", {"--json"});
    ASSERT_THAT(done.lines, SizeIs(2));
    EXPECT_THAT(done.lines[0], AllOf(HasSubstr(R"("id":"x","ok":true,"move":"g1g3")"),
                                     EndsWith(R"("depth":3,"nodes":30})")));
    EXPECT_THAT(done.lines[1], HasSubstr(R"("solved":1,"total":1)"));
  }
}

TEST(TestSuite, AFaultFailsOnlyItsPosition) {
  const TemporaryDirectory folder;
  const TemporaryFile script(
      scripted_engine("echo >> turns; case $(wc -l < turns) in 1) echo info pv g1g3; exit;; 2) "
                      "echo bestmove a1a2;; 3) ;; *) echo bestmove g1g3;; esac",
                      "stop) echo bestmove g1g3;;"));
  const std::string record = kShortWin + "bm Rg3;\n";
  EXPECT_THAT(run_test_suite("--engine=cmd=/bin/sh,arg=" + script.path() + ",dir=" + folder.path(),
                             record + record + record + record, {"--st=0.01"})
                  .lines,
              ElementsAre("FAILED  line 1: the engine crashes",
                          HasSubstr("plays the illegal move 'a1a2'"), StartsWith("ok      line 3"),
                          StartsWith("ok      line 4"), StartsWith("sh solved 2 of 4")));
}

TEST(TestSuite, ABadFileIsRefusedBeforeAnyPosition) {
  const std::string good = kShortWin + "bm Rg3;\n";
  for (const auto& [suite, cause] :
       Refusals{{"A title\n", "holds no positions"},
                {good + kShortWin + "id x;", "line 2: a test position needs"},
                {good + kShortWin + "bm Qg3;", "line 2: bm: "},
                {good + kShortWin + "am;", "line 2: am names no move"},
                {good + kShortWin + "bm Rg3; variant suicide;", "suicide"},
                {good + "8/8/8/8/8/8/P7/8 b - - am a3;", "line 2: the game is over"}}) {
    const Finished done = run_test_suite(our_engine(), suite);
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr(cause)));
    EXPECT_EQ(done.status, 2);
  }
  EXPECT_THAT(run_test_suite(our_engine(), good, {"--games=2"}).text(),
              HasSubstr("can't be used with --games"));
}

TEST(TestSuite, TheBuiltInOneIsGraded) {
  const Finished done = run_match({our_engine(",option.TablebasePath=none"), "--suite=wins",
                                   "--hash=1", "--nodes=300", "--json"});
  ASSERT_THAT(done.lines, SizeIs(301));
  const nlohmann::json parts = nlohmann::json::parse(done.lines.back())["parts"];
  ASSERT_THAT(parts, SizeIs(3));
  EXPECT_GT(parts[0]["solved"], parts[1]["solved"]);
  EXPECT_GT(parts[1]["solved"], parts[2]["solved"]);
}

}  // namespace
}  // namespace misere::test
