#include <fmt/format.h>

#include <fstream>

#include "bench/match/game_clock.hpp"
#include "tests/match/engines.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

// Unless a test says otherwise, its expected values are what cutechess-cli 1.5.1 gives.
namespace misere::test {
namespace {

using namespace std::chrono_literals;

match::GameClock clock_of(client::TimeControl control) {
  return match::GameClock({.clock = control, .time_margin = 50ms});
}

TEST(GameClock, TheMarginIsSpentOnce) {
  match::GameClock clock = clock_of({.base = 100ms});
  match::GameClock other = clock;
  for (int move = 0; move < 3; ++move) EXPECT_TRUE(clock.charge(40ms, other));
  EXPECT_EQ(clock.state().remaining, -20ms);
  EXPECT_TRUE(match::GameClock(clock).charge(30ms, other));
  EXPECT_FALSE(clock.charge(31ms, other));
}

TEST(GameClock, TheIncrementComesBeforeEachMove) {
  match::GameClock clock = clock_of({.moves = 2, .base = 1000ms, .increment = 100ms});
  match::GameClock other = clock;
  EXPECT_EQ(clock.allowance(), 1150ms);
  clock.count_move();
  EXPECT_EQ(clock.state().moves_to_go, 1);
  EXPECT_FALSE(match::GameClock(clock).charge(1151ms, other));
  EXPECT_TRUE(clock.charge(1120ms, other));
  EXPECT_EQ(clock.state().remaining, 1080ms);
  EXPECT_EQ(clock.state().moves_to_go, 2);
}

TEST(GameClock, SandRunsOnlyIntoAnotherHourglass) {
  match::GameClock glass = clock_of({.base = 1000ms, .is_hourglass = true});
  match::GameClock other_glass = glass;
  match::GameClock plain = clock_of({.base = 1000ms});
  glass.charge(300ms, other_glass);
  glass.charge(200ms, plain);
  EXPECT_EQ(glass.state().remaining, 500ms);
  EXPECT_EQ(other_glass.state().remaining, 1300ms);
  EXPECT_EQ(plain.state().remaining, 1000ms);
}

TEST(GameClock, AFixedTimeIsFreshEachMoveAndADepthHasNone) {
  match::GameClock fixed({.move_time = 100ms, .time_margin = 50ms});
  match::GameClock endless({.depth = 3});
  for (int move = 0; move < 3; ++move) EXPECT_TRUE(fixed.charge(150ms, endless));
  EXPECT_FALSE(fixed.charge(151ms, endless));
  EXPECT_EQ(endless.allowance(), std::nullopt);
  EXPECT_TRUE(endless.charge(100h, fixed));
}

TEST(GameClock, AMoveWithoutOneIsAwaitedForEverOrUntilTheTimeout) {
  EXPECT_EQ(match::GameClock({.depth = 3}).patience(), std::nullopt);
  EXPECT_EQ(match::GameClock({.depth = 3, .timeout = 90s}).patience(), 90s);
  EXPECT_EQ(match::GameClock({.move_time = 100s, .time_margin = 50ms, .timeout = 1s}).patience(),
            100'250ms);
}

// A king that walks along its file. In `think`, `say` gives a level score and `play` the next move.
struct Walker {
  std::string settings = "tc=600";
  std::string think = "say; play";
  std::string cases{};     // for the lines that it hears
  std::string declares{};  // its options or features

  std::string script(Color side) const {
    const bool is_xboard = settings.find("xboard") != std::string::npos;
    return fmt::format(
        R"(n=0; say() {{ echo {}; }}
next() {{ set -- {} a1a1; shift $n; m=$1; n=$((n + 1)); }}
play() {{ next; echo {} $m "$@"; }}
think() {{ {}; }}
list() {{ :; {}
}}
cd "${{0%/*}}"
while read -r line; do echo "$line" >> "$0.log"; case $line in {}
uci) list; echo uciok;; isready) echo readyok;; ping*) echo pong ${{line#ping}};;
protover*) list; echo feature setboard=1 ping=1 usermove=1 done=1;;
ucinewgame|new) n=0; on=;; usermove*) [ -z "$on" ] || think;; go*) on=1; think;; quit) exit;;
esac; done
)",
        is_xboard ? "1 0 0 1 pv" : "info depth 1 score cp 0",
        side == kWhite ? "a1a2 a2a3 a3a4 a4a5 a5a6 a6a7" : "h8h7 h7h6 h6h5 h5h4 h4h3 h3h2",
        is_xboard ? "move" : "bestmove", think, declares, cases);
  }
};

struct Ruled {
  std::string ruling;  // of the last game: "0-1 {White loses on time}, ply 6"
  Lines heard;         // by White
  std::string output;
};

const std::string kWalkersStart = "[FEN \"7k/8/8/4p3/4P3/8/8/K7 w - - 0 1\"]\n\n*\n";
const std::string kFullLength = "1/2-1/2 {Draw by adjudication: maximal game length}, ply ";

// `flags` are cutechess-cli's, or ours if they start with two dashes. In them _ is a space.
Ruled rule(const Walker& white, const Walker& black = {}, const std::string& flags = "",
           const std::string& opening = kWalkersStart) {
  const TemporaryDirectory folder;
  const TemporaryFile openings(opening);
  const bool is_ours = flags.starts_with("--");
  Strings words = {"--openings", openings.path(), "--pgn", folder.path_of("games"), "--games",
                   "1",          "--maxmoves",    "5"};
  const auto add = [&words](std::string_view prefix, const std::string& text) {
    for (const std::string_view word : split_words(text)) {
      std::string& added = words.emplace_back(prefix).append(word);
      std::replace(added.begin(), added.end(), '_', ' ');
    }
  };
  for (const Color side : {kWhite, kBlack}) {
    const Walker& walker = side == kWhite ? white : black;
    const std::string path = folder.path_of(std::string(color_name(side)));
    std::ofstream(path) << walker.script(side);
    const std::string prefix = is_ours ? "--with=" : "";
    words.insert(words.end(), {is_ours ? "--engine" : "-engine", "cmd=/bin/sh",
                               fmt::format("{}arg={}", prefix, path)});
    add(prefix, "name=walker timemargin=0 " + walker.settings);
  }
  add("", flags);
  const Finished done = run_match(words);
  const Lines games = starting_with(done.lines, is_ours ? "Game" : "Finished game");
  if (games.empty()) return {done.text(), {}, done.text()};
  const std::string record = read_file(folder.path_of("games"));
  const std::string moves = record.substr(record.rfind("]\n"));
  const std::string log = read_file(folder.path_of("White.log"));
  const std::vector<std::string_view> heard = split(log, '\n');
  return {fmt::format("{}, ply {}", games.back().substr(games.back().find("): ") + 3),
                      std::count(moves.begin(), moves.end(), 'K')),
          {heard.begin(), heard.end()},
          done.text()};
}

// Each test runs on both forms of the command line.
class Rulings : public testing::TestWithParam<std::string> {
 protected:
  static Ruled game(const Walker& white, const Walker& black = {}, const std::string& flags = "",
                    const std::string& opening = kWalkersStart) {
    return rule(white, black, GetParam() == "Ours" ? "--rounds=1 " + flags : flags, opening);
  }
};

TEST_P(Rulings, TheMarginIsSpentOnce) {
  EXPECT_THAT(game({"tc=0.1 timemargin=1000", "sleep 0.3; say; play"}).ruling,
              StartsWith("0-1 {White loses on time}"));
  EXPECT_THAT(game({"tc=0.1 timemargin=60000", "sleep 0.11; say; play"}, {}, "--maxmoves=2").heard,
              Contains(StartsWith("go wtime -")));
}

TEST_P(Rulings, TheLimitsThatAreSent) {
  const auto sent = [](const std::string& settings) {
    return starting_with(game({settings + " timemargin=60000"}, {}, "--maxmoves=2").heard, "go");
  };
  EXPECT_EQ(sent("tc=1+1").at(0), "go wtime 2000 btime 600000 winc 1000");
  EXPECT_EQ(sent("tc=40/9").at(0), "go wtime 9000 btime 600000 movestogo 40");
  for (const char* both : {"tc=9+1 st=2", "st=2 tc=9+1"})
    EXPECT_THAT(sent(both), ElementsAre("go movetime 10000", "go movetime 2000"));
  EXPECT_THAT(sent("st=2 tc=inf depth=3"), ElementsAre("go depth 3", "go depth 3"));
  EXPECT_THAT(game({"proto=xboard tc=1+1 timemargin=60000"}).heard, Contains("time 200"));
  EXPECT_THAT(game({.settings = "proto=xboard st=20 nodes=99 option.memory=8",
                    .declares = "echo feature nps=1 memory=1"})
                  .heard,
              testing::IsSupersetOf({"st 20", "time 2000", "nps 99", "memory 8"}));
}

TEST_P(Rulings, TheOpeningsMovesCountTowardsTheControl) {
  const std::string opening = "[FEN \"5k2/8/8/4p3/4P3/8/8/2K5 w\"]\n\n1. Kb1 Kg8 2. Ka1 Kh8 *\n";
  EXPECT_THAT(
      starting_with(game({"tc=3/90+1"}, {}, "--maxmoves=4", opening).heard, "go"),
      ElementsAre("go wtime 91000 btime 600000 winc 1000 movestogo 1", EndsWith("movestogo 3")));
}

TEST_P(Rulings, ALateEngineIsStoppedAndLosesOnTime) {
  const std::string late = "0-1 {White loses on time}, ply 0";
  EXPECT_EQ(game({"st=0.1", ":", "stop) play;;"}).ruling, late);
  EXPECT_EQ(game({"st=0.1 proto=xboard", ":", "'?') play;;"}).ruling, late);
  EXPECT_EQ(game({"st=0.1", "sleep 1.5; play"}).ruling, late);
}

const std::string kCanPonder = "echo option name Ponder type check default false";

TEST_P(Rulings, TheClockStartsWhenTheEngineIsReady) {
  const Ruled missed =
      game({"st=3 ponder", "say; play ponder h8g8",
            "'go ponder'*) ;; stop) [ $n = 1 ] && sleep 3.1; echo bestmove a2b2;;", kCanPonder},
           {}, "--maxmoves=2");
  EXPECT_EQ(missed.ruling, kFullLength + "4");
  EXPECT_THAT(missed.heard, Contains("stop"));
  EXPECT_EQ(game({"st=3", "say; play", "position*) sleep 3.1;;"}, {}, "--maxmoves=1").ruling,
            kFullLength + "2");
}

TEST_P(Rulings, OnlyAnEngineWithTheOptionPonders) {
  const std::string think = "say; play ponder h8h7";
  const std::string cases = "'go ponder'*) ;; ponderhit) say; play;;";
  const Ruled hit = game({"tc=600 ponder", think, cases, kCanPonder}, {}, "--maxmoves=2");
  EXPECT_EQ(hit.ruling, kFullLength + "4");
  EXPECT_THAT(hit.heard, testing::IsSupersetOf({"setoption name Ponder value true", "ponderhit"}));
  const Ruled unable = game({"tc=600 ponder", think, cases});
  EXPECT_THAT(unable.heard, AllOf(Contains(StartsWith("go ")), Each(Not(HasSubstr("onder")))));
  EXPECT_THAT(unable.output, HasSubstr("so it doesn't ponder"));
  EXPECT_THAT(game({"tc=600", think, cases, kCanPonder}).heard,
              AllOf(Contains("setoption name Ponder value false"), Not(Contains("ponderhit"))));
}

// It moves only once White has made the file `said`.
const Walker kListener{"tc=600", "until [ -e said ]; do sleep 0.01; done; say; play"};

TEST_P(Rulings, WhatIsSaidWhilePonderingDoesNotCount) {
  const auto pondering = [](const std::string& words) {
    return Walker{"tc=600 ponder", "play ponder h8h7",
                  "'go ponder'*) " + words + "; touch said;; ponderhit) play;;", kCanPonder};
  };
  // The last fills any pipe that nobody reads.
  for (const char* words : {"echo bestmove a2a8", "echo info depth 9 score cp -900",
                            "yes info depth 9 score cp -900 | head -n 9000"}) {
    EXPECT_EQ(game(pondering(words), kListener, "--resign=movecount=1,score=500").ruling,
              kFullLength + "10")
        << words;
  }
}

std::string saying(std::string_view lines) {
  return "echo '" + join(split(lines, '|'), "'; echo '") + "'; play";
}

TEST_P(Rulings, InfoLinesMakeOneReport) {
  const std::string flags = "--resign=movecount=2,score=500";
  for (const char* lines :
       {"info depth 5|info score cp -900", "info score cp -900|info depth 5",
        "info depth 5 score cp -900|info depth 0", "info depth 5 score mate -3",
        "info depth 5 multipv 1 score cp -900|info depth 5 score cp 0 multipv 2",
        "info depth 5 score cp 0|info depth 6 score cp -900 upperbound nodes 5",
        "info depth 5 score cp -900|info depth 6 score lowerbound cp 0",
        "info depth 5 string so score cp -900", "info depth 5 score cp -2000000"}) {
    EXPECT_EQ(game({"tc=600", saying(lines)}, {}, flags).ruling,
              "0-1 {Black wins by adjudication}, ply 3")
        << lines;
  }
  for (const char* lines :
       {"info score cp -900", "info depth 5 score mate 0",
        "info depth 5 score cp 0|info depth 6 score cp -900 upperbound wdl 0 0 1000",
        "info depth 5 score cp 0|info string depth 6 score cp -900",
        "info depth 1 score cp 0|debug depth 5 score cp -900"})
    EXPECT_EQ(game({"tc=600", saying(lines)}, {}, flags).ruling, kFullLength + "10") << lines;
  EXPECT_EQ(game({}, {"tc=600 whitepov", saying("info depth 5 score cp +900")}, flags).ruling,
            "1-0 {White wins by adjudication}, ply 4");
}

TEST_P(Rulings, ADepthWithoutAScoreAgreesToAWinButNotToADraw) {
  const Walker silent{"tc=600", saying("info depth 5")};
  EXPECT_EQ(game({"tc=600", saying("info depth 5 score cp -900")}, silent,
                 "--resign=movecount=2,score=500,twosided=true")
                .ruling,
            "0-1 {Black wins by adjudication}, ply 5");
  EXPECT_EQ(game(silent, {}, "--draw=movenumber=1,movecount=1,score=10").ruling,
            kFullLength + "10");
}

TEST_P(Rulings, XBoardsThinkingLines) {
  const auto ruling = [](const char* lines, const std::string& score) {
    return game({"tc=600 proto=xboard", saying(lines)}, {}, "--resign=movecount=1,score=" + score)
        .ruling;
  };
  const std::string lost = "0-1 {Black wins by adjudication}, ply 1";
  for (const char* lines : {"5 -900 0 1 pv", "5& -900 0 1 pv", "4 0 0 1 a1a2|5 -900 0 1 a1b1"})
    EXPECT_EQ(ruling(lines, "500"), lost) << lines;
  for (const char* lines : {"1 0 0 1 pv|5 -900 0 1", "1 0 0 1 pv|5. -900 0 1 pv"})
    EXPECT_EQ(ruling(lines, "500"), kFullLength + "10") << lines;
  EXPECT_EQ(ruling("5 -9995 0 1 pv", "500000"), lost);
  EXPECT_EQ(ruling("5 -100003 0 1 pv", "500000"), lost);
  EXPECT_EQ(ruling("5 -31000 0 1 pv", "500000"), kFullLength + "10");
}

TEST_P(Rulings, XBoardsMovesAndClaims) {
  const std::string false_claim = "0-1 {White claims a false result}, ply 0";
  for (const auto& [think, ruling] :
       Refusals{{"say; next; echo 1. ... $m", kFullLength + "10"},
                {"echo '*'", false_claim},
                {"echo 1/2-1/2; play", false_claim},
                {"echo Illegal position", "0-1 {White refuses a legal move}, ply 0"}})
    EXPECT_EQ(game({"tc=600 proto=xboard", think}).ruling, ruling);
  const std::string late_start = "[FEN \"6k1/8/8/4p3/4P3/8/8/K7 b - - 98 80\"]\n\n80... Kh8 *\n";
  EXPECT_THAT(
      game({"tc=600 proto=xboard", "printf '1/2-1/2\\nmove a1a2\\n'"}, {}, "", late_start).ruling,
      MatchesRegex("1/2-1/2 .*(50|fifty).*, ply 2"));
  EXPECT_EQ(game({"tc=600", "say; echo bestmove Ka2"}, {}, "--maxmoves=1").ruling,
            kFullLength + "2");
}

TEST_P(Rulings, TheSideThatWaitsCanLoseToo) {
  const Walker endless{"tc=600", ":", "stop) echo bestmove h8h7;;"};
  EXPECT_EQ(game({"tc=600", "say; play; exit"}, endless).ruling, "0-1 {White crashes}, ply 1");
  EXPECT_EQ(game({"tc=600 proto=xboard", "say; play; echo resign"}, endless).ruling,
            "0-1 {White resigns}, ply 1");
}

TEST_P(Rulings, AValueThatAnOptionDoesNotTakeIsNotSent) {
  const auto with = [](const std::string& options) {
    return game({.settings = "tc=600 " + options,
                 .declares = "echo option name Clear Hash type button\n"
                             "echo option name N type spin default 1 min 1 max 9\n"
                             "echo option name C type check default false\n"
                             "echo option name K type combo default a var a var b c"});
  };
  const Ruled bad = with("option.Clear_Hash=true option.N=10 option.C=yes option.K=b");
  EXPECT_THAT(starting_with(bad.heard, "setoption"), IsEmpty());
  EXPECT_THAT(bad.output, HasSubstr("doesn't take '10' for its spin option 'N'"));
  // Only we can press a button.
  EXPECT_THAT(starting_with(with("option.C=true option.K=b_c option.N=9 option.Clear_Hash=").heard,
                            "setoption"),
              ElementsAre("setoption name C value true", "setoption name K value b c",
                          "setoption name N value 9", "setoption name Clear Hash"));
}

INSTANTIATE_TEST_SUITE_P(BothForms, Rulings, testing::Values("Ours", "Cutechess"),
                         [](const auto& test) { return test.param; });

TEST(MatchRulings, AnXBoardEngineMayBeSlowToStart) {
  EXPECT_EQ(rule({.settings = "tc=600 proto=xboard", .declares = "sleep 2.2"}).ruling,
            kFullLength + "10");
}

// Each second value is our own.
TEST(MatchRulings, WhereTheTwoFormsDiffer) {
  const Walker without_depth{"tc=600", "play"};
  EXPECT_EQ(rule({}, without_depth, "-maxmoves 2").ruling, kFullLength + "5");
  EXPECT_EQ(rule({}, without_depth, "--maxmoves=2").ruling, kFullLength + "4");
  const Walker late{"st=0.1", "sleep 0.2; echo bestmove a1a8"};
  EXPECT_THAT(rule(late).ruling, StartsWith("0-1 {White plays the illegal move"));
  EXPECT_THAT(rule(late, {}, "--rounds=1").ruling, StartsWith("0-1 {White loses on time"));
  const Walker two_lines{"tc=600 proto=xboard", saying("5 0 0 1 a1a2|5 -900 0 1 a1b1")};
  EXPECT_THAT(rule(two_lines, {}, "-resign movecount=1 score=500").ruling, EndsWith("ply 1"));
  EXPECT_THAT(rule(two_lines, {}, "--resign=movecount=1,score=500").ruling, EndsWith("ply 3"));
}

TEST(MatchRulings, AnEnginesOwnTimeReplacesTheCommonOne) {
  EXPECT_EQ(starting_with(rule({"st=20"}, {}, "--tc=90").heard, "go").at(0), "go movetime 20000");
  EXPECT_THAT(starting_with(rule({"tc=90"}, {}, "--st=20").heard, "go").at(0),
              StartsWith("go wtime 90000"));
}

TEST(MatchRulings, NothingOfOneGameIsLeftForTheNext) {
  const TemporaryFile leaver(scripted_engine("echo bestmove e2e3; exit"));
  // Its first search ends only when it is stopped, or told to start another.
  const TemporaryFile thinker(scripted_engine(
      "[ -z \"$busy\" ] || echo bestmove e7e6; case $start in *moves*) busy=1;; *) echo bestmove "
      "a1a8;; esac",
      "position) start=$rest;; stop) busy=; echo bestmove e7e6;;"));
  EXPECT_THAT(starting_with(run_match({"--engine=cmd=/bin/sh,arg=" + leaver.path(),
                                       "--engine=cmd=/bin/sh,arg=" + thinker.path(), "--depth=1"})
                                .lines,
                            "Game"),
              ElementsAre(HasSubstr("White crashes"), HasSubstr("illegal move 'a1a8'")));
  // An engine that ends between two games loses neither.
  const TemporaryFile once(scripted_engine("echo resign",
                                           "protover) echo feature ping=1 done=1;; "
                                           "ping) echo pong $rest;; result) exit;;"));
  EXPECT_THAT(
      run_match({"--engine=cmd=/bin/sh,proto=xboard,arg=" + once.path(), our_engine(), "--depth=1"})
          .lines,
      Contains("Forfeits: 0"));
}

}  // namespace
}  // namespace misere::test
