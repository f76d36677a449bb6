#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "engine/platform/output_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

nlohmann::json json_answer(const std::string& line) {
  return nlohmann::json::parse(run_line(line + " --json").lines.at(0));
}

TEST(SolveLosing, WritesAProofThatVerifiesAndAPgnThatReadsBack) {
  const TemporaryDirectory directory;
  const std::string proof = directory.path_of("d4.proof");
  const std::string exported = directory.path_of("d4.pgn");
  const auto answer =
      json_answer("misere solve --moves d2d4 --proof " + proof + " --pgn " + exported);
  EXPECT_EQ(answer["result"], "win");
  EXPECT_EQ(answer["move"], answer["line"][0]);
  const auto check = json_answer("misere verify " + proof + " --moves d2d4");
  EXPECT_EQ(check["valid"], true);
  EXPECT_EQ(check["winner"], "black");
  EXPECT_EQ(check["nodes"], answer["proof_nodes"]);
  const auto game = json_answer("misere pgn " + exported);
  EXPECT_EQ(game["result"], "0-1");
  EXPECT_EQ(game["moves"][0], answer["move"]);
}

TEST(SolveLosing, WorksInsideTheEngineAndCanBeStopped) {
  Program engine;
  EXPECT_EQ(engine.ask("position startpos moves d2d4\nsolve", "Result"), "Result: win for Black");
  EXPECT_EQ(engine.ask("position startpos\nsolve\nstop", "Result"), "Result: unknown");
}

TEST(SolveLosing, NamesAPublishedWinAndNoSideOfADraw) {
  const std::string command = "misere solve --hash 4 --seconds 0 --moves ";
  const Finished published =
      run({"misere", "solve", "--hash", "4", "--seconds", "0", "--moves", "1. e3 c5"});
  EXPECT_THAT(published.lines, AllOf(Contains("Result: unknown"), Contains("Move: f1b5"),
                                     Contains("Published: f1b5 wins (Watkins 2016)")));
  EXPECT_EQ(json_answer(command + "a2a3")["move"], "e7e6");
  EXPECT_FALSE(json_answer(command + "a2a3 --option OwnBook=false").contains("published"));
  EXPECT_THAT(run_line("misere solve --hash 4 --variant suicide --fen 8/8/8/8/p7/P7/8/8").lines,
              Contains("Result: draw"));
}

TEST(SolveLosing, BadUsageIsRefusedBeforeAnyWork) {
  const TemporaryFile precious("precious");
  for (const auto& [flags, cause] :
       Refusals{{"--proof /no/such/place", "can't write"},
                {"--checkpoint /no/such/place", "can't write"},
                {"--pgn " + precious.path() + " --proof " + precious.path(), "two different files"},
                {"--checkpoint " + precious.path(), "is not a solver's checkpoint"},
                {"--checkpoint-seconds 1", "needs --checkpoint"},
                {"--option CostFile=" + source_path("tests/data/formats/v2.nnue").string(),
                 "is not a cost network"},
                {"--option ProofPath=" + precious.path(), "is not a proof"}}) {
    const Finished done = run_line("misere solve " + flags);
    EXPECT_EQ(done.status, 2) << flags;
    EXPECT_THAT(done.text(), HasSubstr(cause));
  }
  const Finished unknown = run_line("misere solve --seconds 0 --proof " + precious.path());
  EXPECT_THAT(unknown.text(), HasSubstr("no proof was written"));
  EXPECT_EQ(read_file(precious.path()), "precious");
}

TEST(SolveLosing, AKilledRunResumesFromItsCheckpoint) {
  const TemporaryDirectory directory;
  const std::string path = directory.path_of("run");
  const std::string command = "misere solve --hash 16 --checkpoint " + path;
  ASSERT_EQ(json_answer(command + " --seconds 0")["result"], "unknown");
  const std::size_t unworked = read_file(path).size();
  Program killed(
      {"misere", "solve", "--hash", "16", "--checkpoint", path, "--checkpoint-seconds", "0"});
  while (read_file(path).size() < unworked + 1000) std::this_thread::sleep_for(Milliseconds(5));
  kill(killed.id(), SIGKILL);
  killed.wait();
  EXPECT_GT(json_answer(command + " --seconds 0")["resumed_nodes"], 100);

  const std::string saved = read_file(path);
  EXPECT_THAT(run_line(command + " --moves e2e4").text(), HasSubstr("has the root"));
  EXPECT_THAT(run_line(command + " --variant suicide").text(), HasSubstr("not for suicide"));
  EXPECT_EQ(read_file(path), saved);
  ASSERT_TRUE(replace_file(path, saved.substr(0, saved.size() - 1)));
  EXPECT_THAT(run_line(command).text(), HasSubstr("cut short"));
}

TEST(SolveCommand, TakesAPositionALineOrTheEndOfAGame) {
  const Finished each =
      run_line("misere solve --epd - --hash 4 --seconds 5",
               "8/8/8/8/8/8/2k5/R7 w\r\n# note\n\nrubbish\n8/8/8/8/8/8/1r6/K7 w - - id \"x\";\n");
  EXPECT_THAT(starting_with(each.lines, "{"),
              ElementsAre(StartsWith(R"({"result":"win")"), StartsWith(R"({"error":)"),
                          StartsWith(R"({"result":"loss")")));
  EXPECT_EQ(each.status, 2);
  EXPECT_THAT(run_line("misere solve --game - --lang hu", "1. e3 d5 *\n1. e4 *").lines,
              AllOf(Contains("Eredmény Világos számára: nyerés"), Contains("Lépés: d1g4")));
  EXPECT_THAT(run_line("misere solve --game -", "1. e3 d5 2. Kd4 *").text(),
              HasSubstr("move 2.Kd4"));
  EXPECT_THAT(run_line("misere solve --epd - --proof p").text(),
              HasSubstr("--proof can't be used with --epd"));
}

TEST(SolveCommand, WarnsOfAFileWithoutPositions) {
  const Finished none = run_line("misere solve --epd - --hash 4", "# note\n\n");
  EXPECT_THAT(none.lines, ElementsAre(HasSubstr("standard input holds no positions")));
  EXPECT_EQ(none.status, 0);
}

TEST(ProofCommand, MergesShortensAndWritesARepertoire) {
  const TemporaryDirectory directory;
  const auto file = [&directory](const std::string& name) { return directory.path_of(name); };
  const std::string fork = "e2e4 b7b5 f1b5 g8f6 b5d7 f6e4";
  const auto solve = [&](const std::string& defence) {
    return run({"misere", "solve", "--hash", "16", "--option", "OwnBook=false", "--moves",
                fork + ' ' + defence, "--proof", file(defence + ".proof")})
        .status;
  };
  ASSERT_EQ(solve("d7e8"), 0);
  const std::string merge = "misere proof merge " + directory.path() + " --out " + file("all");
  const Finished early =
      run({"misere", "proof", "merge", file("d7e8.proof"), "--moves", fork, "--out", file("all")});
  EXPECT_THAT(early.lines, ElementsAre(EndsWith("there is no proof after d7c8")));
  EXPECT_EQ(early.status, 2);
  EXPECT_FALSE(std::filesystem::exists(file("all")));

  ASSERT_EQ(solve("d7c8"), 0);
  ASSERT_EQ(run_line(merge + " --threads 2 --repertoire " + file("all.pgn")).status, 0);
  EXPECT_EQ(json_answer("misere pgn " + file("all.pgn"))["moves"][0], "e2e4");
  const auto shortened = json_answer("misere proof shorten " + file("all") +
                                     " --hash 16 --seconds 0.2 --out " + file("short"));
  EXPECT_LE(shortened["nodes"], shortened["nodes_before"]);
  EXPECT_EQ(run({"misere", "verify", file("all"), file("short"), "--moves", fork}).status, 0);

  for (const auto& [words, cause] :
       Refusals{{"merge " + file("all"), "--out is missing"},
                {"merge " + directory.path() + " --out " + file("d7c8.proof"),
                 "which this command reads"},
                {"merge " + file("all") + " --moves d2d4 --out " + file("x"),
                 "none of the proofs follows"},
                {"shorten " + file("all.pgn") + " --out " + file("x"), "is not a proof"},
                {"shorten --out " + file("x"), "name one proof"}}) {
    const Finished done = run_line("misere proof " + words);
    EXPECT_EQ(done.status, 2) << words;
    EXPECT_THAT(done.text(), HasSubstr(cause));
  }
}

TEST(VerifyCommand, TellsAFailedCheckFromBadUsage) {
  const TemporaryDirectory directory;
  const std::string proof = directory.path_of("d4.proof");
  ASSERT_EQ(run_line("misere solve --moves d2d4 --proof " + proof).status, 0);
  const TemporaryFile cut(read_file(proof).substr(0, 200));
  for (const auto& [words, cause] : Refusals{{proof + " --moves e2e4", "has the root"},
                                             {proof + " --variant suicide", "not for suicide"},
                                             {proof + ' ' + cut.path(), "cut short"}}) {
    const Finished done = run_line("misere verify " + words);
    EXPECT_EQ(done.status, 1) << words;
    EXPECT_THAT(done.text(), HasSubstr(cause));
  }
  EXPECT_EQ(run_line("misere verify").status, 2);
  EXPECT_EQ(run_line("misere verify " + directory.path_of("none")).status, 2);
}

}  // namespace
}  // namespace misere::test
