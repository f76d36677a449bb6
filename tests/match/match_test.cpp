#include <csignal>
#include <set>

#include "engine/core/text.hpp"
#include "tests/match/engines.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

std::multiset<std::string> rounds_in(const std::string& path) {
  const std::string text = read_file(path);
  std::multiset<std::string> rounds;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("[Round ")) rounds.emplace(line);
  }
  return rounds;
}

TEST(Match, PlaysEveryVariantOverBothProtocols) {
  for (const char* variant : {"antichess", "giveaway", "suicide", "pawnwar", "rabbit"}) {
    const TemporaryFile games("");
    const Finished done = run_match({our_engine(), our_engine(",proto=xboard"), "--variant",
                                     variant, "--option=Promotion=file", "--option=Stuck=draws",
                                     "--depth=2", "--openings=random", "--games=4",
                                     "--concurrency=2", "--pgn", games.path(), "--json"});
    EXPECT_THAT(done.lines.back(), StartsWith(R"({"games":4,"forfeits":0,)")) << variant;
    EXPECT_THAT(run({"misere", "pgn", games.path(), "--json"}).lines,
                AllOf(SizeIs(4), Each(StartsWith("{"))));
  }
}

TEST(Match, SchedulesRoundRobinsAndGauntletsFromPairedOpenings) {
  const TemporaryFile openings("1. g3 g6 2. b3 *\n");
  const TemporaryFile games("");
  Strings flags = {our_engine(",name=a"),
                   our_engine(",name=b"),
                   our_engine(",name=c"),
                   "--nodes=50",
                   "--openings",
                   openings.path(),
                   "--plies=2"};
  EXPECT_THAT(starting_with(run_match(flags).lines, "Game"),
              AllOf(SizeIs(6), Contains(HasSubstr("(c vs b)"))));
  flags.insert(flags.end(), {"--tournament=gauntlet", "--json", "--pgn", games.path()});
  EXPECT_THAT(run_match(flags).text(),
              AllOf(HasSubstr(R"("games":4,)"), HasSubstr(R"("standings":[{"name")")));
  EXPECT_THAT(run({"misere", "pgn", games.path(), "--json"}).lines,
              Each(HasSubstr(R"(["g2g3","g7g6",)")));
}

// The FEN, or else the JSON, of the first game from each of three openings.
Lines games_from(const std::string& openings, const std::string& input = "") {
  const TemporaryFile games("");
  const Finished done = run({"misere-match", our_engine(), our_engine(), "--depth=1", "--games=5",
                             "--openings", openings, "--pgn", games.path()},
                            input);
  EXPECT_EQ(done.status, 0) << done.text();
  Lines lines = starting_with(run({"misere", "pgn", games.path()}).lines, "[FEN");
  if (lines.empty()) lines = run({"misere", "pgn", games.path(), "--json"}).lines;
  return {lines.at(0), lines.at(2), lines.at(4)};
}

TEST(Match, ReadsAnOpeningALineAndCastlingRightsAsFiles) {
  const auto starts = [](const std::string& moves) { return HasSubstr("[\"" + moves); };
  const auto three =
      ElementsAre(starts(R"(e2e3","e7e6)"), starts(R"(g2g3","g7g6)"), starts(R"(c2c4","c7c5)"));
  EXPECT_THAT(games_from(source_path("tests/data/records/opening-a-line.txt")), three);
  EXPECT_THAT(games_from("-", "# mine\n1. e3 e6\n1. g3\n1... g6\n1.c4 c5"), three);
  EXPECT_THAT(games_from("-", "e3\ne6\n"), Each(starts(R"(e2e3","e7e6)")));
  EXPECT_THAT(
      games_from(source_path("tests/data/records/file-castling.epd")),
      ElementsAre(HasSubstr("NRBBQNKR w - -"), HasSubstr("RKBBNNRQ w - -"), HasSubstr("NRBBQNKR")));
}

TEST(Match, ASequentialTestStopsByItself) {
  EXPECT_THAT(run_match({our_engine(), our_engine(",option.Skill Level=0"), "--depth=3",
                         "--openings=random", "--sprt=0,200", "--json"})
                  .text(),
              HasSubstr(R"("result":"H1")"));
}

TEST(Match, AFaultyEngineLosesEachGameForTheRightReason) {
  const std::vector<Strings> faults = {
      {"exit 1", "", "crashes"},
      {"sleep 1000", ",st=0.01,timeout=4", "hangs"},
      {"sleep 1000", ",timeout=4", "hangs"},
      {"yes", "", "floods its output"},
      {"echo bestmove a1a8", "", "plays the illegal move 'a1a8'"},
      {"sleep 0.02; echo bestmove a2a3", ",tc=0.001,timemargin=0", "loses on time"},
      {"echo 1/2-1/2", ",proto=xboard", "claims a false result"},
      {"echo Illegal move", ",proto=xboard", "refuses a legal move"}};
  for (const Strings& fault : faults) {
    const TemporaryFile script(scripted_engine(fault[0]));
    const Finished done = run_match(
        {our_engine(), "--engine=cmd=/bin/sh,arg=" + script.path() + fault[1], "--depth=1"});
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr("1-0 {Black " + fault[2]),
                                        HasSubstr("0-1 {White " + fault[2]), EndsWith("2 - 0 - 0"),
                                        StartsWith("Elo"), "Forfeits: 2"));
  }
}

TEST(Match, AnInterruptionLeavesNoProcessBehind) {
  const TemporaryFile id("");
  const TemporaryFile script(
      scripted_engine("sleep 1000 & echo $! > " + id.path() + "; kill -TERM $PPID; wait"));
  EXPECT_EQ(
      run_match({"--engine=cmd=/bin/sh,arg=" + script.path(), our_engine(), "--depth=1"}).status,
      1);
  // Nobody may have reaped it yet, but it must be dead.
  const std::string wait_for_death =
      "while grep -q '^State:.[RSD]' /proc/$(cat $0)/status 2>/dev/null; do sleep 0.01; done";
  EXPECT_THAT(read_file(id.path()), Not(IsEmpty()));
  EXPECT_EQ(run({"/bin/sh", "-c", wait_for_death, id.path()}).status, 0);
}

TEST(Match, KilledAndResumedItLosesAndRepeatsNoGame) {
  const TemporaryFile games("[Event \"someone else's\"]\n\n1. e3 *");
  const Strings command = {"misere-match",      our_engine(),      our_engine(), "--depth=3",
                           "--openings=random", "--concurrency=2", "--pgn",      games.path()};
  Strings endless = command;
  endless.emplace_back("--games=100000");
  {
    Program match(endless);
    for (int game = 0; game < 3; ++game) match.read_until("Game");
    kill(match.id(), SIGKILL);
    match.wait();
  }
  const std::string kept = read_file(games.path());
  const std::string half = "[Event \"misere-match\"]\n[Result \"1-0\"]\n\n1. e";
  const TemporaryFile torn(kept + half);
  const std::size_t total = rounds_in(games.path()).size() + (MISERE_SANITIZED ? 4 : 100);
  Strings resumed = command;
  resumed.back() = torn.path();
  resumed.insert(resumed.end(), {"--json", "--games=" + std::to_string(total)});
  EXPECT_THAT(run(resumed).text(),
              AllOf(StartsWith("Resuming"), HasSubstr("\"games\":" + std::to_string(total))));
  const std::multiset<std::string> rounds = rounds_in(torn.path());
  EXPECT_THAT(rounds, SizeIs(total));
  EXPECT_THAT(std::set(rounds.begin(), rounds.end()), SizeIs(total));
  EXPECT_TRUE(read_file(torn.path()).starts_with(kept + half));
  EXPECT_THAT(starting_with(run({"misere", "pgn", torn.path()}).lines, "[Match "), SizeIs(total));
}

TEST(Match, BadUsageNamesTheCause) {
  const TemporaryFile openings("8/8/8/8/8/3k4/8/1R6 w - -\n8/8 w - -\n");
  for (const auto& [flag, cause] : Refusals{{"--tc=fast", "tc is written like"},
                                            {"--sprt=5,0", "ELO0 the smaller"},
                                            {"--each=colour=red", "no setting 'colour'"},
                                            {"--engine=name=x", "needs cmd=PROGRAM"},
                                            {"--engine=cmd=/no/such", "can't start '/no/such'"},
                                            {"--openings=" + openings.path(), "line 2: bad FEN"},
                                            {"--pgn=/no/such/games.pgn", "can't write"}}) {
    const Finished done = run_match({our_engine(), our_engine(), "--depth=1", flag});
    EXPECT_EQ(done.status, 2) << flag;
    EXPECT_THAT(done.lines.back(), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace misere::test
