#include "engine/platform/cpu.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

TEST(ExtraCommands, WorkUnderEitherProtocolAndBeforeOne) {
  for (const std::string start : {"", "uci\n", "xboard\n"}) {
    const Lines lines = run({"misere", "--fen", "8/1p6/8/8/8/8/P7/8 w"},
                            start + "d\nmoves\neval\nhelp\ngo perft 2\nbench 2\n")
                            .lines;
    EXPECT_THAT(lines, Contains("7  . p . . . . . ."));
    EXPECT_THAT(lines, Contains("a2a3 a2a4"));
    EXPECT_THAT(lines, Contains(MatchesRegex("Evaluation: [-+][0-9.]+ for White")));
    EXPECT_THAT(lines, Contains(HasSubstr("go perft N")));
    EXPECT_THAT(lines, AllOf(Contains("a2a4: 2"), Contains("Nodes searched: 4")));
    EXPECT_THAT(lines.back(), MatchesRegex("[0-9]+ nodes [0-9]+ nps"));
  }
}

TEST(ExtraCommands, DoNotDisturbASearch) {
  Program engine;
  engine.send("go infinite\nmoves\nd");
  EXPECT_THAT(engine.read_until("Fen"), Not(Contains(StartsWith("bestmove"))));
  EXPECT_THAT(starting_with(engine.finish().lines, "bestmove"), SizeIs(1));
}

TEST(CommandLine, AnUnknownSubcommandIsBadUsage) {
  const Finished done = run({"misere", "dance"});
  EXPECT_EQ(done.status, 2);
  EXPECT_THAT(done.lines, ElementsAre(HasSubstr("unknown subcommand 'dance'")));
}

// A change that is meant to alter the search or the evaluation changes this number too.
TEST(Bench, CountsTheSameNodesOnEveryCpuPath) {
  for (const CpuPath path : supported_cpu_paths()) {
    const std::string choice = "MISERE_CPU=" + std::string(cpu_path_name(path));
    EXPECT_THAT(run({"/usr/bin/env", choice, program_path("misere"), "bench"}).lines,
                ElementsAre(StartsWith("2658449 nodes")))
        << choice;
  }
}

TEST(CommandLine, TheDemoPlaysToTheEnd) {
  const Finished done = run({"misere", "demo", "--nodes", "2000", "--variant", "suicide"});
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.lines, Contains(StartsWith("1. ")));
  EXPECT_THAT(done.lines.back(), AnyOf(HasSubstr(" wins by "), StartsWith("Draw")));
}

}  // namespace
}  // namespace misere::test
