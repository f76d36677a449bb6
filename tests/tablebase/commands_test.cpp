#include <csignal>
#include <thread>

#include "engine/platform/output_file.hpp"
#include "engine/tablebase/tablebase.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

const std::string kRookEnding = "8/8/8/8/8/3k4/8/1R6 b - - 0 1";

Finished run_tb(const std::string& words, const std::string& directory,
                const std::string& input = "") {
  return run_line("misere tb " + words + " --dir " + directory, input);
}

Finished search_with(const TestTables& tables, const std::string& fen,
                     const std::string& options = "") {
  return run_line("misere --option TablebasePath=" + tables.directory() + ' ' + options,
                  "position fen " + fen + "\ngo depth 4\n");
}

TEST(TableCommands, ProbeAnswersEachLineInItsPlace) {
  const TestTables tables("--material KvR");
  const Finished probed = run_tb("probe --json", tables.directory(),
                                 kRookEnding +
                                     "\r\n\n8/8/8/8/8/3k4/8/1R6 b - - 70 1\nrubbish\n"
                                     "8/8/8/8/8/3k4/8/8 w\n8/8/8/8/8/3k4/8/1N6 b\n");
  EXPECT_THAT(starting_with(probed.lines, "{"),
              ElementsAre(StartsWith(R"({"wdl":-2,"plies":35,"move":"d3)"),
                          StartsWith(R"({"wdl":-1,"plies":35,)"), StartsWith(R"({"error":)"),
                          R"({"wdl":2,"plies":0,"move":null,"moves":[]})",
                          HasSubstr("KvN.antichess.mtb' is missing")));
  EXPECT_EQ(probed.status, 2);
}

TEST(TableCommands, BadUsageIsRefusedAndMakesNothing) {
  const TemporaryDirectory parent;
  for (const auto& [words, cause] :
       Refusals{{"generate --men 6", "--men"},
                {"generate --material KvZ", "'KvZ'"},
                {"generate --men 2 --variant rabbit", "not for rabbit"},
                {"probe", "can't read the directory"},
                {"verify", "can't read the directory"},
                {"make", "unknown subcommand 'make'"}}) {
    const Finished refused = run_tb(words, parent.path_of("tables"));
    EXPECT_THAT(refused.text(), HasSubstr(cause));
    EXPECT_EQ(refused.status, 2);
  }
  EXPECT_TRUE(std::filesystem::is_empty(parent.path()));
}

TEST(TableCommands, ABadTableIsNamedLeftOutAndMadeAgain) {
  const TestTables tables("--material KvR");
  const std::string path = tables.path_of("KvR.antichess.mtb");
  const std::string sound = read_file(path);
  const auto flipped_at = [&sound](std::size_t at) {
    return std::string(sound).replace(at, 1, 1, static_cast<char>(~sound[at]));
  };
  for (const auto& [content, cause] : Refusals{{sound.substr(0, sound.size() - 1), "is cut short"},
                                               {"", "is empty"},
                                               {flipped_at(20), "is damaged"},
                                               {flipped_at(80), "is damaged"},
                                               {flipped_at(140), "is damaged"},
                                               {flipped_at(sound.size() - 9), "is damaged"}}) {
    ASSERT_TRUE(replace_file(path, content));
    const auto names_it = HasSubstr(quote(path) + (' ' + cause));
    const Finished searched = search_with(tables, kRookEnding);
    EXPECT_THAT(searched.text(), AllOf(names_it, HasSubstr("bestmove d3")));
    EXPECT_THAT(run_tb("probe", tables.directory(), kRookEnding).text(),
                AllOf(names_it, Not(HasSubstr("Black"))));
    const Finished verified = run_tb("verify", tables.directory());
    EXPECT_THAT(verified.text(), names_it);
    EXPECT_EQ(verified.status, 1);
    EXPECT_THAT(run_tb("generate --material KvR", tables.directory()).text(), names_it);
    EXPECT_EQ(read_file(path), sound);
  }
}

TEST(TableCommands, TablesOfOtherRulesAreNamedAndKept) {
  const TestTables tables("--material KvR --variant suicide");
  EXPECT_THAT(search_with(tables, kRookEnding).text(),
              AllOf(HasSubstr("'KvR.suicide.mtb' is for suicide, not for antichess"),
                    HasSubstr("bestmove")));
  const std::string renamed = tables.path_of("KvR.antichess.mtb");
  std::filesystem::rename(tables.path_of("KvR.suicide.mtb"), renamed);
  const std::string before = read_file(renamed);
  const auto names_it = HasSubstr(renamed + "' is a table for suicide");
  EXPECT_THAT(search_with(tables, kRookEnding).text(), names_it);
  EXPECT_THAT(run_tb("generate --material KvR", tables.directory()).text(), names_it);
  EXPECT_EQ(read_file(renamed), before);
}

TEST(TableCommands, AWholeSetOfOtherRulesGetsOneWarning) {
  const TestTables tables("--men 2 --variant suicide");
  const auto opened = Tablebase::open(tables.directory(), 1);
  ASSERT_TRUE(opened);
  for (const char* fen : {"8/8/8/8/8/3k4/8/R7 b", "8/8/8/8/8/3k4/8/N7 b"}) {
    const GameRecord game = game_of("antichess", fen);
    EXPECT_FALSE((*opened)->best_move(std::get<LosingPosition>(game.position())));
  }
  EXPECT_THAT((*opened)->take_problems(), SizeIs(1));
}

TEST(TableCommands, AMissingTableThatAnotherNeedsIsNamedAtOnce) {
  const TestTables tables("--material KvP");
  std::filesystem::remove(tables.path_of("KvB.antichess.mtb"));
  const auto session = session_of("antichess TablebasePath=" + tables.directory());
  const std::vector<Error> warnings = session->take_warnings();
  ASSERT_THAT(warnings, SizeIs(1));
  EXPECT_THAT(warnings[0].message(), HasSubstr("KvB.antichess.mtb' is missing"));
  EXPECT_THAT(error_of(session->set_option("TablebasePath", tables.path_of("nowhere"))),
              HasSubstr("nowhere"));
  EXPECT_TRUE(session->nets_and_tables().tablebase);
}

TEST(TableCommands, AGapInAWholeSetIsNamedButAPartialSetIsNoFault) {
  const TestTables tables("--men 2 --material KNvR");
  const std::string other_three_men = "8/8/8/8/8/3k4/8/RR6 b";
  EXPECT_THAT(search_with(tables, other_three_men).text(), Not(HasSubstr("warning")));
  std::filesystem::remove(tables.path_of("PvP.antichess.mtb"));
  EXPECT_THAT(search_with(tables, other_three_men).text(),
              HasSubstr("PvP.antichess.mtb' is missing"));
}

TEST(TableCommands, AFullDiskIsNamedAndLeavesNoPartOfATable) {
  const TemporaryDirectory directory;
  const Finished full =
      run({"/bin/sh", "-c", R"(ulimit -f 4 && exec "$0" "$@")", program_path("misere"), "tb",
           "generate", "--material", "KNvR", "--dir", directory.path()});
  EXPECT_THAT(full.text(), HasSubstr("can't write '" + directory.path_of("")));
  EXPECT_EQ(full.status, 2);
  for (const auto& file : std::filesystem::directory_iterator(directory.path())) {
    EXPECT_EQ(file.path().extension(), ".mtb");
  }
  EXPECT_EQ(run_tb("verify", directory.path()).status, 0);
}

TEST(TableCommands, AKillLosesNoFinishedTable) {
  const TemporaryDirectory directory;
  Program generator({"misere", "tb", "generate", "--men", "4", "--dir", directory.path()});
  EXPECT_THAT(generator.read_until("Tables").back(), HasSubstr("MB of disk"));
  while (!std::filesystem::exists(directory.path_of("KKvK.antichess.mtb")))
    std::this_thread::yield();
  kill(generator.id(), SIGKILL);
  generator.wait();
  EXPECT_THAT(run_tb("generate --material KKvK --json", directory.path()).text(),
              HasSubstr(R"("made":0,"kept":2)"));
}

TEST(PlayingByTables, WinsAtTheLastMomentAndResistsLongest) {
  const TestTables tables("--material KvR");
  const auto play_out = [&](int clock, const Limits& limits) {
    const auto session = session_of("antichess TablebasePath=" + tables.directory(),
                                    "8/8/8/8/8/3k4/8/1R6 b - - " + std::to_string(clock) + " 1");
    while (!session->game().outcome()) session->game().play(session->search(limits).best);
    return std::pair(result_of(session->game()), session->game().moves().size());
  };
  EXPECT_EQ(play_out(65, {.depth = 3}), std::pair(std::string("1-0"), std::size_t{35}));
  EXPECT_EQ(play_out(65, {.nodes = 1}).first, "1-0");
  EXPECT_EQ(play_out(66, {.depth = 3}).first, "1/2-1/2");
}

TEST(PlayingByTables, AWinGetsNearerWithEveryMoveAndADrawScoresZero) {
  const TestTables tables("--men 2");
  const auto session =
      session_of("antichess TablebasePath=" + tables.directory(), "8/8/8/8/8/3k4/8/1R6 w");
  for (int last = TableValue::kMostPlies; !session->game().outcome();) {
    const auto& position = std::get<LosingPosition>(session->game().position());
    const int plies = session->nets_and_tables().tablebase->best_move(position)->value.plies;
    ASSERT_LT(plies, last);
    last = plies;
    session->game().play(session->search({.nodes = 20'000}).best);
  }
  EXPECT_THAT(starting_with(search_with(tables, "8/8/8/8/8/7k/8/K7 w").lines, "info depth"),
              AllOf(SizeIs(4), Each(HasSubstr("score cp 0 "))));
  EXPECT_THAT(
      run({"misere", "tb", "probe", "--dir", tables.directory(), "--json", "--fen",
           "8/8/8/8/8/8/7r/K7 w"})
          .text(),
      EndsWith(R"("moves":[{"move":"a1a2","wdl":2,"plies":2},{"move":"a1b2","wdl":2,"plies":2},)"
               R"({"move":"a1b1","wdl":-2,"plies":3}]})"));
}

TEST(PlayingByTables, TheSearchProbesAndCountsItsHits) {
  const TestTables tables("--material KvR");
  // After Rxb1 the table knows a win that is far too long for this search.
  const std::string fen = "8/8/8/8/8/3k4/8/Rn6 w - - 0 1";
  const std::string line = starting_with(search_with(tables, fen).lines, "info depth").back();
  EXPECT_EQ(word_after(line, "cp"), std::to_string(tablebase_win_in(1)));
  EXPECT_GT(std::stoi(word_after(line, "tbhits")), 0);
  EXPECT_THAT(search_with(tables, fen, "--option SkillLevel=5").text(), Not(HasSubstr("cp 18")));
}

TEST(PlayingByTables, AnalysisSeesALongWinThrownAway) {
  const TestTables tables("--material KvR");
  const TemporaryFile game(
      "[Variant \"Antichess\"]\n[FEN \"8/8/8/8/3k4/8/8/1R6 w - - 0 1\"]\n\n1. Rd1 *\n");
  const std::string analyse = "misere analyse --nodes 200 --json " + game.path();
  EXPECT_THAT(run_line(analyse + " --option TablebasePath=none").text(),
              HasSubstr(R"("judgement":"blunder")"));
  EXPECT_THAT(run_line(analyse).text(), HasSubstr(R"("judgement":"missed win")"));
  EXPECT_THAT(run_line(analyse + " --option TablebasePath=" + tables.directory()).text(),
              HasSubstr(R"("judgement":"missed win")"));
}

}  // namespace
}  // namespace misere::test
