#include <fmt/format.h>

#include "engine/notation/coordinates.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

const std::string kWonAtOnce = "position fen 1B6/8/8/8/8/8/P7/6r1 b - - 0 1\n";
constexpr Milliseconds kAWhile{150};

Lines uci_script(const std::string& input) {
  const Finished done = run({"misere"}, input);
  EXPECT_EQ(done.status, 0) << done.text();
  return done.lines;
}

auto is_a_first_move() { return MatchesRegex("bestmove [a-h][12][a-h][34]( ponder ....)?"); }

TEST(Uci, DeclaresItsOptions) {
  const Lines lines = uci_script("uci\n");
  EXPECT_THAT(lines.front(), StartsWith("id name Misere"));
  EXPECT_THAT(lines, Contains(StartsWith("option name UCI_Variant type combo default antichess var "
                                         "antichess var giveaway var suicide")));
  EXPECT_THAT(lines, Contains("option name Skill Level type spin default 20 min 0 max 20"));
  EXPECT_THAT(lines, Contains("option name Clear Hash type button"));
  EXPECT_EQ(lines.back(), "uciok");
}

TEST(Uci, EveryGoGetsExactlyOneBestMove) {
  for (const std::string go : {"go wtime 0 btime 0",
                               "go wtime -500 btime -500 winc -1",
                               "go movetime 0",
                               "go movetime -1",
                               "go btime 1000",
                               "go wtime 1 movestogo 0",
                               "go depth 0",
                               "go depth -3",
                               "go depth",
                               "go nodes 0",
                               "go depth x",
                               "go mate 0",
                               "go mate 1",
                               "go nonsense",
                               "go movetime 99999999999999999999",
                               "go wtime 9223372036854775807 winc 9223372036854775807 depth 2",
                               "go depth 2 searchmoves",
                               "go searchmoves e2e5 depth 2",
                               "position fen bad\ngo depth 2",
                               "position startpos moves e2e3 e2e3\ngo depth 2",
                               "go",
                               "go infinite",
                               "go ponder wtime 10"}) {
    EXPECT_THAT(starting_with(uci_script(go + '\n'), "bestmove"), ElementsAre(is_a_first_move()))
        << go;
  }
}

TEST(Uci, AFinishedGameHasNoBestMove) {
  const std::string go = "position fen 8/8/8/2p5/2P5/8/8/8 w - - 0 1\ngo depth 5\n";
  EXPECT_THAT(uci_script(go), ElementsAre("info string White wins by having no move",
                                          "info depth 0 score cp 20000", "bestmove (none)"));
  EXPECT_THAT(uci_script("position fen 8/8/8/8/2P5/8/8/8 w\ngo depth 5\n"),
              Contains("info depth 0 score mate 0"));
  EXPECT_THAT(uci_script("setoption name UCI_Variant value suicide\n" + go),
              ElementsAre(HasSubstr("Draw"), "info depth 0 score cp 0", "bestmove (none)"));
}

TEST(Uci, MateZeroNeverAppearsWhileAMoveExists) {
  const Lines lines = uci_script("position fen 8/8/8/8/5n2/8/6K1/8 b - - 0 1\ngo depth 3\n");
  EXPECT_THAT(starting_with(lines, "info"),
              AllOf(Not(IsEmpty()), Each(HasSubstr("score mate -1 "))));
  EXPECT_EQ(lines.back(), "bestmove f4g2");
}

TEST(Uci, InfiniteAndPonderWaitEvenInASolvedPosition) {
  for (const auto& [go, release] : std::vector<std::pair<std::string, std::string>>{
           {"go infinite", "stop"},
           {"go ponder wtime 99 btime 99", "ponderhit"},
           {"go ponder depth 1", "stop"}}) {
    Program engine;
    engine.ask(kWonAtOnce + go, "info depth 1");
    EXPECT_THAT(engine.read_for(kAWhile), Not(Contains(StartsWith("bestmove")))) << go;
    EXPECT_THAT(engine.ask(release, "bestmove"), StartsWith("bestmove g1g3"));
  }
}

TEST(Uci, APonderHitIsNotHeldUpByWaitingCommands) {
  Program engine;
  EXPECT_THAT(engine.ask("go ponder wtime 300 btime 300\nsetoption name MultiPV value 2\nponderhit",
                         "bestmove"),
              is_a_first_move());
}

TEST(Uci, StopAndIsReadyAnswerRightBehindGo) {
  Program engine;
  for (const std::string go : {"go infinite", "go depth 120", "go movetime 9999999"}) {
    engine.send(go + "\nisready");
    EXPECT_THAT(engine.read_until("readyok"), Not(Contains(StartsWith("bestmove"))));
    engine.send("stop\n" + go + "\nstop\nisready");
    EXPECT_THAT(starting_with(engine.read_until("readyok"), "bestmove"), SizeIs(2));
  }
}

TEST(Uci, StopEndsTheSearchesThatWaitToo) {
  Program engine;
  engine.send(
      "setoption name Threads value 2\ngo infinite\nposition startpos moves e2e3 b7b5\n"
      "go depth 120\nstop\nisready");
  EXPECT_THAT(starting_with(engine.read_until("readyok"), "bestmove"),
              ElementsAre(is_a_first_move(), StartsWith("bestmove f1b5")));
}

TEST(Uci, ASecondGoEndsASearchWithoutEnd) {
  Program engine;
  engine.send("go infinite\nposition startpos moves e2e3 b7b5\ngo infinite\ngo depth 1");
  EXPECT_THAT(engine.read_until("bestmove").back(), is_a_first_move());
  for (int search = 0; search < 2; ++search)
    EXPECT_THAT(engine.read_until("bestmove").back(), StartsWith("bestmove f1b5"));
  EXPECT_THAT(engine.finish().lines, IsEmpty());
}

TEST(Uci, ReadyOkFollowsTheCommandsBeforeIt) {
  Program engine;
  engine.ask("setoption name OwnBook value false\ngo nodes 1", "bestmove");
  for (int round = 0; round < 5; ++round) {
    const Clock::time_point end_of_patience = Clock::now() + Milliseconds{250};
    engine.send("go nodes 1\nposition startpos\nmoves\nisready");
    if (!starting_with(engine.read_until("readyok"), "a2a3 a2a4").empty()) continue;
    EXPECT_GE(Clock::now(), end_of_patience) << "only a slow search may be overtaken";
    engine.read_until("a2a3 a2a4");
  }
  engine.send("go depth 120\nposition startpos\nisready");
  EXPECT_THAT(engine.read_until("readyok"), Not(Contains(StartsWith("bestmove"))));
  engine.ask("stop", "bestmove");
}

TEST(Uci, ASolveWithoutEndEndsWithTheInput) {
  EXPECT_THAT(uci_script("solve\n"), Contains("Result: unknown"));
}

TEST(Uci, EveryFirstLineIsFollowedByTheOthers) {
  const TemporaryFile proof("");
  ASSERT_EQ(run_line("misere solve --moves d2d4 --hash 16 --proof " + proof.path()).status, 0);
  for (const std::string& option :
       Strings{"ProofPath=" + proof.path(), "SkillLevel=0", "OpeningVariety=500"}) {
    const Lines lines =
        starting_with(run({"misere", "--moves", "d2d4", "--seed", "1", "--option=OwnBook=false",
                           "--option", "MultiPV=3", "--option", option},
                          "go depth 2\n")
                          .lines,
                      "info");
    ASSERT_THAT(lines.size(), AnyOf(3, 6, 9)) << option;
    for (std::size_t at = 0; at < lines.size(); ++at) {
      EXPECT_EQ(word_after(lines[at], "multipv"), std::to_string(at % 3 + 1));
      EXPECT_TRUE(at % 3 == 0 ||
                  word_after(lines[at], "pv") != word_after(lines[at / 3 * 3], "pv"));
    }
    EXPECT_EQ(word_after(lines[0], "score") == "mate", option.starts_with("Proof"));
  }
}

TEST(Uci, QuitEndsAnyWork) {
  for (const std::string work : {"go infinite", "go depth 120", "go perft 30", "bench 100"}) {
    Program engine;
    engine.send(work + "\nisready\nquit");
    const Finished done = engine.wait();
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(done.lines, Contains("readyok"));
    EXPECT_THAT(done.lines.back(), AnyOf(is_a_first_move(), HasSubstr("stopped before its end")));
  }
}

TEST(Uci, APipedScriptRunsInOrderAndToItsEnd) {
  const Lines lines =
      uci_script("go depth 9\n" + kWonAtOnce + "go depth 2\nposition startpos\ngo perft 2");
  EXPECT_THAT(lines, Contains(StartsWith("info depth 9 ")));
  EXPECT_THAT(starting_with(lines, "bestmove"),
              ElementsAre(is_a_first_move(), StartsWith("bestmove g1g3")));
  EXPECT_EQ(lines.back(), "Nodes searched: 400");
}

TEST(Uci, BadInputNamesTheCauseAndChangesNothing) {
  Program engine;
  const std::string before = engine.ask(
      "setoption name UCI_Variant value giveaway\nposition startpos moves e2e3\nd", "Fen");
  engine.ask("isready", "readyok");
  for (const auto& [command, cause] :
       Refusals{{"position fen 8/8/8 w", "needs 8 ranks"},
                {"position fen", "it is empty"},
                {"position", "expected 'startpos' or 'fen FEN'"},
                {"position startpos e2e3", "not 'startpos e2e3'"},
                {"position startpos moves e2e3 b7b5 a2a3", "a capture is compulsory: f1b5"},
                {"setoption name UCI_Variant value losers", "different game"},
                {"setoption name UCI_Variant value chess", "'chess' is unknown"},
                {"setoption name Hash value 0", "Hash must be a whole number from 1"},
                {"setoption name Threads", "Threads must be"},
                {"setoption name Colour value red", "no option 'Colour'"},
                {"setoption Hash 1", "expected 'name NAME value VALUE'"},
                {"go perft x", "the perft depth"},
                {"bench 0", "the bench depth"},
                {"frobnicate\x1b now", "frobnicate?: unknown command"},
                {std::string(5 << 20, 'x'), "longer than the limit"}}) {
    engine.send(command + "\nisready");
    EXPECT_THAT(engine.read_until("readyok"),
                ElementsAre(AllOf(StartsWith("info string error: "), HasSubstr(cause)), "readyok"));
    engine.send("d\nisready");
    EXPECT_THAT(engine.read_until("readyok"), Contains(before));
  }
}

TEST(Uci, ReadsUntidyInput) {
  EXPECT_THAT(uci_script("\xef\xbb\xbfuci\r\n\r\n setoption\tname  uci_variant value  GIVEAWAY \r\n"
                         "position   fen\t4rrr1/8/8/8/8/8/8/4K2R w K - moves\r\ngo  perft 1"),
              AllOf(Contains("uciok"), Contains("Nodes searched: 15")));
}

TEST(Uci, CarriesOnAfterWhatLichessSends) {
  EXPECT_THAT(
      uci_script(
          "setoption name UCI_AnalyseMode value true\nsetoption name UCI_Chess960 value true\n"
          "position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1 moves \ngo depth 2\n")
          .back(),
      is_a_first_move());
}

TEST(Uci, PlaysOnAfterAVeryLongGame) {
  std::string position = "position startpos moves";
  for (int round = 0; round < 5000; ++round) position += " g1f3 g8f6 f3g1 f6g8";
  const Lines lines = uci_script(position + "\nd\ngo depth 6\n");
  EXPECT_THAT(lines, Contains(EndsWith("w - - 20000 10001")));
  EXPECT_THAT(lines.back(), is_a_first_move());
}

TEST(Uci, CountsAndSearchesOver256Moves) {
  const Lines lines = uci_script(
      "setoption name MultiPV value 300\nposition fen "
      "Q1QQQQQ1/Q6Q/Q6Q/Q3Q3/Q6Q/Q6Q/BR6/nBQQ1QQQ w - - 0 1\ngo perft 1\ngo depth 1\n");
  EXPECT_THAT(lines, AllOf(Contains("Nodes searched: 262"), Contains(HasSubstr(" multipv 262 "))));
}

TEST(Uci, PlaysAWholeGameWithLegalLinesAndAFallingClock) {
  Program engine;
  GameRecord game = game_of("suicide");
  engine.send("setoption name UCI_Variant value suicide");
  for (int time = 200; !game.outcome(); time -= 10) {
    engine.send(fmt::format("position startpos moves {}\ngo wtime {} btime {}",
                            moves_text(game.moves()), time, time));
    const Lines lines = engine.read_until("bestmove");
    for (const std::string& info : starting_with(lines, "info")) {
      GameRecord copy = game;
      ASSERT_TRUE(play_moves(copy, split_words(info.substr(info.find(" pv ") + 4)))) << info;
    }
    game.play(*parse_move(game.position(), word_after(lines.back(), "bestmove")));
  }
  EXPECT_EQ(engine.finish().status, 0);
}

#if defined(__linux__) && !MISERE_SANITIZED
TEST(Uci, MemoryThatCannotBeHadIsAMessage) {
  const Finished done =
      run({"/bin/sh", "-c", "ulimit -v 400000; exec \"$0\"", program_path("misere")},
          "setoption name Hash value 1000\nsetoption name Threads value 256\n"
          "setoption name Threads value 64\ngo depth 5\n");
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.lines, Contains(HasSubstr("not enough memory for 1000 MB")));
  EXPECT_THAT(done.lines, Contains(HasSubstr("not enough memory for 256 threads")));
  EXPECT_THAT(done.lines.back(), is_a_first_move());
}

TEST(Uci, HoldsNoMoreThanTheHashAnd32Megabytes) {
  Program engine;
  engine.ask("setoption name Hash value 96\nsetoption name Hash value 128\ngo nodes 2000000",
             "bestmove");
  const std::string status = read_file(fmt::format("/proc/{}/status", engine.id()));
  const int peak_megabytes = std::stoi(word_after(status, "VmHWM:")) / 1024;
  EXPECT_GE(peak_megabytes, 128);
  EXPECT_LE(peak_megabytes, 128 + 32);
}
#endif

}  // namespace
}  // namespace misere::test
