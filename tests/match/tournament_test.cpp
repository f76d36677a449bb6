#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/core/text.hpp"
#include "engine/notation/fen.hpp"
#include "tests/match/engines.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/workspace.hpp"

namespace misere::test {
namespace {

nlohmann::json match_json(Strings flags) {
  flags.emplace_back("--json");
  return nlohmann::json::parse(run_match(flags).lines.back());
}

// Two kings that walk up and down their files, from this start.
const std::string kKingsApart = "--fen=7k/8/8/8/8/8/8/K7 w - - 0 1";

// `info` comes before each of its moves.
std::string king_walker(const std::string& info) {
  return scripted_engine(
      info +
          "; set -- $moves; n=$(($# > 7 ? $# - 8 : 0)); if [ $((n % 2)) = 0 ]; then "
          "echo bestmove a$((n / 2 + 1))a$((n / 2 + 2)); else echo bestmove h$((8 - n / 2))h$((7 - "
          "n / 2)); fi",
      "position) moves=$rest;;");
}

std::string script_engine(const TemporaryFile& script, const std::string& more = "") {
  return "--engine=cmd=/bin/sh,arg=" + script.path() + more;
}

// The first game between two king walkers.
std::string walk(const std::string& white, const std::string& black, const Strings& rules) {
  const TemporaryFile first(king_walker(white));
  const TemporaryFile second(king_walker(black));
  const TemporaryFile games("");
  Strings flags = {script_engine(first), script_engine(second), kKingsApart, "--depth=1",
                   "--games=1",          "--maxmoves=5",        "--pgn",     games.path()};
  flags.insert(flags.end(), rules.begin(), rules.end());
  EXPECT_EQ(match_json(flags)["forfeits"], 0);
  return join(split_words(read_file(games.path())));
}

TEST(Adjudication, EndsAGameByScoreOrLength) {
  const std::string winning = "echo info depth 3 score cp 500";
  const std::string losing = "echo info depth 3 score mate -9";
  const std::string level = "echo info depth 3 score cp 5";
  EXPECT_THAT(walk(level, losing, {"--resign=movecount=2,score=400"}),
              AllOf(HasSubstr("{ White wins by adjudication } 1-0"), HasSubstr("Kh6"),
                    Not(HasSubstr("Ka4")), HasSubstr("[Termination \"adjudication\"]")));
  const Strings both = {"--resign=movecount=2,score=400,twosided=true"};
  EXPECT_THAT(walk(winning, losing, both), EndsWith("1-0"));
  EXPECT_THAT(walk(level, losing, both),
              AllOf(HasSubstr("Kh3"), EndsWith("maximal game length } 1/2-1/2")));
  EXPECT_THAT(
      walk(level, level, {"--draw=movenumber=3,movecount=1,score=5"}),
      AllOf(HasSubstr("Kh5"), Not(HasSubstr("Ka5")), EndsWith("{ Draw by adjudication } 1/2-1/2")));
}

TEST(Adjudication, AsksTheEndgameTables) {
  const TestTables tables("--material KvR");
  EXPECT_THAT(run_match({our_engine(), our_engine(), "--depth=1", "--games=1",
                         "--fen=8/8/8/8/8/3k4/8/1R6 b", "--tb", tables.directory()})
                  .lines.front(),
              EndsWith("1-0 {White wins by adjudication: endgame tables}"));
}

TEST(MatchRecord, HasTheBestLinesScoreAndTheClock) {
  const std::string lines =
      "echo info depth 4 multipv 1 score cp 70; echo info depth 4 multipv 2 score cp -90";
  EXPECT_THAT(walk(lines, lines, {"--tc=inf/0+9.5"}),
              AllOf(HasSubstr("Ka2 { +0.70/4"), HasSubstr("[TimeControl \"0+9.5\"]")));
  EXPECT_THAT(walk(lines, lines, {"--tc=hg0.5:30", "--with=tc=40/60", "--with=whitepov"}),
              AllOf(HasSubstr("Kh7 { -0.70/4"), HasSubstr("[WhiteTimeControl \"*60\"]"),
                    HasSubstr("[BlackTimeControl \"40/60\"]")));
  const TemporaryFile script(
      scripted_engine("echo 4 70 1 9 a1a2; echo 4 -90 1 9 a1b1; echo move a1a2"));
  const TemporaryFile games("");
  run_match({script_engine(script, ",proto=xboard"), our_engine(), kKingsApart, "--depth=1",
             "--games=1", "--maxmoves=1", "--pgn", games.path()});
  EXPECT_THAT(read_file(games.path()), HasSubstr("Ka2 { +0.70/4"));
}

TEST(MatchEngines, OneThatDiesAtStartUpStopsTheMatchWithItsLastWords) {
  for (const std::string& text : {std::string("echo no such network >&2"),
                                  scripted_engine(":", "isready) echo no such network; exit;;")}) {
    const TemporaryFile script(text);
    const Finished done =
        run_match({our_engine(), script_engine(script, ",name=new"), "--depth=1", "--sprt=0,10"});
    EXPECT_THAT(done.text(), AllOf(HasSubstr("new crashes at start-up"),
                                   HasSubstr("no such network"), Not(HasSubstr("SPRT"))));
    EXPECT_EQ(done.status, 2);
  }
}

TEST(MatchEngines, XBoardEnginesWithoutPingOrReuseAreRestarted) {
  // Each answers one game only, and goes on talking after it.
  for (const char* features : {"ping=0", "ping=1 reuse=0"}) {
    const TemporaryFile script(scripted_engine(
        "echo move a1a2", std::string("protover) echo feature setboard=1 ") + features +
                              " done=1;; ping) echo pong $rest;; result) echo 1/2-1/2; exit;;"));
    const nlohmann::json result =
        match_json({script_engine(script, ",proto=xboard"), our_engine(),
                    "--fen=8/8/8/8/8/1k6/8/K7 w", "--depth=1", "--games=3", "--maxmoves=1"});
    EXPECT_GE(result["wins"], 2) << features;
  }
}

TEST(MatchEngines, APathMayHoldCommasQuotesAndSpaces) {
  const TemporaryDirectory directory;
  const std::string odd = directory.path_of("Anna's \"best\", v=2");
  const std::string spaced = directory.path_of("my engine,2");
  for (const std::string& path : {odd, spaced})
    std::filesystem::create_symlink(program_path("misere"), path);
  const nlohmann::json result =
      match_json({"--engine=name=a", "--with=cmd=" + odd,
                  "--engine=cmd=\"" + spaced + "\" --hash 1,name=b", "--depth=1", "--maxmoves=2"});
  EXPECT_EQ(result["draws"], 2);
}

TEST(MatchEngines, PonderOverBothProtocols) {
  const TemporaryFile log("");
  const nlohmann::json result =
      match_json({our_engine(",ponder"), our_engine(",proto=xboard,ponder"), "--depth=3",
                  "--maxmoves=12", "--log", log.path()});
  EXPECT_EQ(result["forfeits"], 0);
  EXPECT_THAT(read_file(log.path()), AllOf(HasSubstr("< go ponder"), HasSubstr("< ponderhit"),
                                           HasSubstr("< stop"), HasSubstr("\nhard\n")));
}

TEST(MatchReport, HasACrossTablePairsAndDuplicates) {
  const TemporaryFile quitter(scripted_engine("echo resign"));
  const Strings flags = {our_engine(), script_engine(quitter, ",proto=xboard"),
                         our_engine(), "--depth=1",
                         "--games=4",  "--maxmoves=1"};
  const nlohmann::json result = match_json(flags);
  EXPECT_EQ(result["cross_table"], nlohmann::json::parse("[[0, 4, 2], [0, 0, 0], [2, 4, 0]]"));
  EXPECT_EQ(result["pentanomial"], nlohmann::json::parse("[0, 0, 2, 0, 2]"));
  EXPECT_EQ(result["duplicates"], 9);
  EXPECT_NEAR(result["los"], 0.97725, 1e-5);
  EXPECT_NEAR(result["elo_error"], 457.95, 0.1);
  EXPECT_EQ(result["standings"][2]["elo"], nullptr);
  EXPECT_NEAR(result["standings"][2]["elo_below"], -470.4, 0.1);
  EXPECT_THAT(run_match(flags).lines, AllOf(Contains(HasSubstr("9 of the 12 games repeat")),
                                            Contains(MatchesRegex(" +3 sh +0 +0 +-"))));
}

TEST(MatchResume, GoesOnFromAReleasedRecord) {
  const TemporaryFile games(read_file(source_path("tests/data/formats/v1-match.pgn")));
  const Finished done = run({"/usr/bin/env", "-C", program_path(""), "./misere-match", "--engine",
                             "cmd=./misere", "--engine", "cmd=./misere,proto=xboard", "--depth",
                             "1", "--openings", "random", "--games", "3", "--pgn", games.path()});
  EXPECT_THAT(done.lines.front(), StartsWith("Resuming after the 2 games"));
  EXPECT_THAT(starting_with(done.lines, "Game"), ElementsAre(StartsWith("Game 3 ")));
}

TEST(Antichess960, HasEveryStartOnceAndIsOfferedByMatchAndPlay) {
  std::set<std::string> starts;
  for (int number = 0; number < kShuffledStarts; ++number)
    starts.insert(*shuffled_fen(Variant::kAntichess, number));
  EXPECT_THAT(starts, SizeIs(960));
  EXPECT_EQ(*shuffled_fen(Variant::kAntichess, 518), fen_of(game_of("antichess")));
  EXPECT_THAT(*shuffled_fen(Variant::kSuicide, 959), StartsWith("rkrnnqbb/"));
  const TemporaryFile games("");
  run_match({our_engine(), our_engine(), "--depth=1", "--maxmoves=1", "--games=4", "--openings=960",
             "--pgn", games.path()});
  const Lines fens = starting_with(run({"misere", "pgn", games.path()}).lines, "[FEN");
  EXPECT_THAT(fens, ElementsAre(fens.at(1), Not(fens.at(2)), fens.at(3), HasSubstr("/PPPPPPPP/")));
  EXPECT_NE(run_line("misere play --openings 960 --seed 1").lines,
            run_line("misere play --openings 960 --seed 2").lines);
  EXPECT_THAT(run_line("misere play --openings 960 --variant rabbit").text(),
              HasSubstr("no back ranks"));
}

Finished cutechess(const std::string& flags) {
  return run_line("misere-match -each cmd=" + program_path("misere") +
                  " proto=uci tc=inf depth=1 -variant antichess " + flags);
}

// The expected values are what cutechess-cli 1.5 gives.
TEST(CutechessCommand, HasItsScheduleAndOpenings) {
  const TemporaryFile openings("1. a3 *\n\n1. b3 *\n\n1. c3 *\n\n1. f3 *\n\n1. g3 *\n");
  const TemporaryFile games("");
  const Finished done = cutechess(
      "-engine name=a -engine name=b -engine name=c -rounds 2 -maxmoves 1 -event Cup -srand 7 "
      "-openings order=random start=2 file=" +
      openings.path() + " -pgnout " + games.path() + " min");
  EXPECT_THAT(
      starting_with(done.lines, "Started"),
      ElementsAre("Started game 1 of 6 (b vs c)", EndsWith("(a vs c)"), EndsWith("(a vs b)"),
                  EndsWith("(c vs b)"), EndsWith("(c vs a)"), EndsWith("(b vs a)")));
  const Lines record = run({"misere", "pgn", games.path()}).lines;
  std::string files;
  for (const std::string& moves : starting_with(record, "1. ")) files += moves[3];
  EXPECT_EQ(files, "facgbf");
  EXPECT_THAT(record, AllOf(Contains("[Event \"Cup\"]"), Not(Contains(HasSubstr("s }")))));
}

TEST(CutechessCommand, HasItsPoliciesAndKeepsColoursOnRequest) {
  const TemporaryFile openings("a3\nb3\nc3\nf3\ng3\nh3\n");
  for (const auto& [flags, schedule] : std::vector<std::pair<std::string, std::string>>{
           {"round -engine name=c -engine name=d -rounds 2",
            "ad:a bc:a ac:b db:b ab:c cd:c da:f cb:f ca:g bd:g ba:h dc:h"},
           {"round -engine name=c -tournament gauntlet -games 2 -rounds 2",
            "ab:a ba:a ac:a ca:a ab:b ba:b ac:b ca:b"},
           {"encounter -engine name=c -games 2 -noswap", "bc:a bc:a ac:b ac:b ab:c ab:c"},
           {"round -games 2 -rounds 2 -noswap", "ab:a ab:a ab:b ab:b"}}) {
    const TemporaryFile games("");
    cutechess("-engine name=a -engine name=b -maxmoves 1 -pgnout " + games.path() +
              " -openings file=" + openings.path() + " policy=" + flags);
    std::string played;
    const std::string record = read_file(games.path());
    for (const std::string_view line : split(record, '\n')) {
      if (line.starts_with("[White ") || line.starts_with("[Black ")) played += line[8];
      if (line.starts_with("1. ")) played += {':', line[3], ' '};
    }
    EXPECT_EQ(trim(played), schedule);
  }
}

TEST(CutechessCommand, ShowsTheTalkAndKeepsLastPositionsAndErrors) {
  const Workspace space;
  space.put("in.sh", scripted_engine("echo oops >&2; echo bestmove a2a3"));
  space.put("errors", "earlier\n");
  const std::string command =
      "mkdir -p in.dir; misere-match -engine name=a cmd=sh arg=../in.sh dir=in.dir -engine name=b "
      "cmd=misere "
      "-each depth=1 -maxmoves 1 -games 2 -noswap -wait 1 --fen '8/p7/8/8/8/8/P7/8 w' -each "
      "stderr=";
  const Finished done = space.run(command + "errors -epdout last -debug all");
  EXPECT_THAT(done.lines, AllOf(Contains(MatchesRegex("[0-9]+ >a[(]0[)]: debug on")),
                                Contains(MatchesRegex("[0-9]+ <b[(]1[)]: uciok"))));
  EXPECT_EQ(space.get("errors"), "earlier\noops\noops\n");
  EXPECT_THAT(split(space.get("last"), '\n'), SizeIs(3));
  EXPECT_THAT(space.get("last"), HasSubstr("/P7/8/8 "));
  for (const auto& [file, cause] : Refusals{{"in.sh", "which this command reads"},
                                            {"no/such", "can't write"},
                                            {"last -epdout last", "two different files"}})
    EXPECT_THAT(space.run(command + file).lines, ElementsAre(HasSubstr(cause)));
}

TEST(CutechessCommand, TakesEnginesFromItsList) {
  const Workspace space;
  const auto list = [](const std::string& level) {
    return "\xef\xbb\xbf"
           R"([{"name": "Ir\u00e8ne, v2", "command": "misere --seed 1", "protocol": "uci", "workingDirectory": "",
      "stderrFile": "", "timeoutScaleFactor": 1, "variants": ["antichess"], "initStrings": ["isready"], "options": [
      {"name": "Clear Hash", "type": "button"}, {"name": "Hash", "type": "spin", "default": 16, "value": 16},
      {"name": "OwnBook", "type": "check", "default": true, "value": false},
      {"name": "Skill Level", "type": "spin", "default": 20, "value": )" +
           level + R"(}]},
      {"name": "old", "command": "misere", "protocol": "xboard"}])";
  };
  const std::string command =
      "XDG_CONFIG_HOME=$PWD misere-match -engine 'conf=Irène, v2' -engine conf=old name=b -each "
      "depth=1 -maxmoves 1 -pgnout games --hash 1";
  ASSERT_EQ(space.run("mkdir cutechess").status, 0);
  space.put("cutechess/engines.json", list("3"));
  EXPECT_THAT(space.run(command + " -debug").text(),
              AllOf(HasSubstr("Score of Irène, v2 vs b"), HasSubstr("Skill Level value 3"),
                    HasSubstr("OwnBook value false"), HasSubstr(">b(1): protover 2"),
                    Not(HasSubstr("Hash value 16")), Not(HasSubstr("setoption name Clear"))));
  EXPECT_THAT(space.run(command).text(), StartsWith("Resuming"));
  space.put("engines.json", list("4"));
  EXPECT_THAT(space.run(command).text(), StartsWith("Started game 1"));
  EXPECT_THAT(space.run(command + " -epdout engines.json").text(),
              HasSubstr("which this command reads"));
  for (const auto& [content, cause] :
       Refusals{{"[\n{]", "is not JSON: parse error at line 2"},
                {"{}", "is not a list"},
                {"[1]", "not an engine"},
                {R"([{"name": "x"}])", "has no engine 'Irène, v2', but only 'x'"},
                {R"([{"name": "Irène, v2"}])", "has no command"},
                {R"([{"name": "Irène, v2", "command": "x", "protocol": "wb"}])",
                 "'engines.json': proto must be"}}) {
    space.put("engines.json", content);
    EXPECT_THAT(space.run(command).lines, ElementsAre(HasSubstr(cause)));
  }
}

TEST(CutechessCommand, PrintsItsLinesAndStopsByItsSequentialTest) {
  const TemporaryFile quitter(scripted_engine(
      "echo resign", "protover) echo feature setboard=1 myname=\\\"Shy One\\\" done=1;;"));
  const Finished done = run({"misere-match",
                             "-engine",
                             "cmd=" + program_path("misere"),
                             "name=a",
                             "proto=uci",
                             "-engine",
                             "cmd=/bin/sh " + quitter.path(),
                             "proto=xboard",
                             "-each",
                             "tc=60",
                             "depth=1",
                             "-variant",
                             "antichess",
                             "-games",
                             "2",
                             "-rounds",
                             "99",
                             "-repeat",
                             "-sprt",
                             "elo0=0",
                             "elo1=100",
                             "alpha=0.05",
                             "beta=0.05"});
  EXPECT_THAT(done.lines,
              AllOf(Contains("Score of a vs Shy One: 2 - 0 - 0  [1.000] 2"),
                    Contains(StartsWith("Elo difference: inf +/- nan, LOS: ")),
                    Contains("SPRT: llr 3 (101.9%), lbound -2.94, ubound 2.94 - H1 was accepted")));
}

TEST(CutechessCommand, ACrashEndsItWithoutRecover) {
  const TemporaryFile script(scripted_engine("exit"));
  const std::string command = "misere-match -engine cmd=" + program_path("misere") +
                              " -engine cmd=/bin/sh arg=" + script.path() +
                              " -each depth=1 -games 3";
  EXPECT_THAT(starting_with(run_line(command).lines, "Finished game"), SizeIs(1));
  EXPECT_THAT(starting_with(run_line(command + " -recover").lines, "Finished game"), SizeIs(3));
}

TEST(CutechessCommand, WhatIsLackingIsRefusedByName) {
  for (const auto& [flags, cause] : Refusals{{"-seeds 1", "'-seeds'"},
                                             {"-debug some", "-debug takes"},
                                             {"-each book=x", "no setting 'book'"},
                                             {"-each trust", "'trust'"},
                                             {"-draw movenumber=3", "draw needs movecount="},
                                             {"-openings file=x policy=never", "policy"},
                                             {"-games", "-games takes one value"}}) {
    const Finished done = cutechess("-engine name=a -engine name=b " + flags);
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr(cause)));
    EXPECT_EQ(done.status, 2);
  }
}

}  // namespace
}  // namespace misere::test
