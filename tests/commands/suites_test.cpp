#include <nlohmann/json.hpp>
#include <set>

#include "engine/core/text.hpp"
#include "engine/pgn/position.hpp"
#include "tests/match/engines.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

TEST(LevelOpenings, DifferAndDependOnlyOnTheSeed) {
  for (const std::string variant : {"antichess", "giveaway", "pawnwar", "rabbit"}) {
    // From so few plies, many candidates are the same.
    const std::string command =
        "misere openings --count 20 --plies 0 --nodes 300 --variant " + variant;
    const Lines lines = run_line(command).lines;
    ASSERT_THAT(std::set(lines.begin(), lines.end()), SizeIs(20)) << variant;
    for (const std::string& line : lines)
      EXPECT_EQ(pgn::read_position(line, {})->game.rules(), settings_of(variant).rules);
    EXPECT_EQ(run_line(command + " --threads 3").lines, lines);
    EXPECT_NE(run_line(command + " --seed 1").lines, lines);
  }
}

TEST(LevelOpenings, StayLevelInADeeperSearchAndAreNotDecided) {
  const Finished done = run_line("misere openings --count 20 --nodes 3000");
  const auto session = session_of("antichess OwnBook=false");
  int level = 0;
  for (const std::string& line : done.lines) {
    ASSERT_TRUE(session->set_position(line));
    level += std::abs(session->search({.nodes = 15'000}).score) <= 150 ? 1 : 0;
    EXPECT_FALSE(solve(session->game(), {.hash_megabytes = 1, .nodes = 3000})->verdict) << line;
  }
  EXPECT_GE(level, 15);
}

TEST(LevelOpenings, AStartWithoutAnyIsAnError) {
  for (const auto& [fen, cause] : Refusals{{"8/8/8/8/8/8/P7/8", "game is over"},
                                           {"8/p7/8/8/8/8/P7/8", "after 0 of the 1 openings"}}) {
    const Finished done =
        run({"misere", "openings", "--count=1", "--nodes=100", "--fen", fen + " b"});
    EXPECT_THAT(done.lines, ElementsAre(HasSubstr(cause)));
    EXPECT_EQ(done.status, 2);
  }
}

TEST(LevelOpenings, AMatchPlaysTheSameSeriesInPairs) {
  const TemporaryFile games("");
  run_match({our_engine(), our_engine(), "--depth=1", "--maxmoves=1", "--openings=level",
             "--seed=3", "--start=2", "--concurrency=2", "--pgn", games.path()});
  const nlohmann::json opening =
      nlohmann::json::parse(run_line("misere openings --count 2 --seed 3 --json").lines.at(1));
  std::string moves = opening["moves"].dump();
  moves.pop_back();
  EXPECT_THAT(run({"misere", "pgn", games.path(), "--json"}).lines,
              AllOf(SizeIs(2), Each(HasSubstr(moves))));
  const std::string record = read_file(games.path());
  const std::vector<std::string_view> words = split_words(record);
  EXPECT_EQ(std::count(words.begin(), words.end(), "{book}"), 2 * opening["moves"].size());
}

Finished solve_records(const std::string& records, const std::string& flags = "") {
  return run_line("misere solve --epd - --hash 16 --option OwnBook=false " + flags, records);
}

const auto kHasTheTrueMoves =
    AllOf(HasSubstr(R"("result":"win")"), EndsWith(R"("wrong_bm":[],"missing_bm":[]})"));

TEST(SolveEpd, KeepsTheIdAndSaysWhatIsProvenWrong) {
  // The rook wins from a1, b1 and c1, where the king must take it, and not from h2.
  const std::string ending = "8/8/8/8/8/8/1k6/7R w - - ";
  const std::string records = ending + "bm Ra1 Rh2; am Rb1; id \"one\";\n" + ending +
                              "bm Rc1; am Rh2;\n" + ending + "bm Qa1;";
  for (const char* flags : {"", "--all"}) {
    const Finished done = solve_records(records, flags);
    EXPECT_THAT(
        starting_with(done.lines, "{"),
        ElementsAre(HasSubstr(R"("id":"one","wrong_bm":["h1h2"],"wrong_am":["h1b1"])"),
                    HasSubstr(R"("wrong_bm":[],"wrong_am":[])"),
                    AllOf(HasSubstr(R"("result":"win")"), HasSubstr(R"("illegal":"bm: )"))));
    EXPECT_THAT(
        done.lines,
        Contains(
            "warning: standard input, line 1 (one): bm is proven to throw the win away: h1h2"));
    EXPECT_EQ(done.text().find("missing_bm") != std::string::npos, *flags != '\0');
    EXPECT_EQ(done.status, 0);
  }
}

TEST(MadeSuite, HasItsWinningMovesAndDependsOnlyOnTheSeed) {
  const std::string command = "misere suite --count 2 --grade easy --variant suicide";
  const Finished made = run_line(command);
  EXPECT_THAT(made.lines,
              ElementsAre(HasSubstr(R"(id "easy.001")"), HasSubstr(R"(variant "suicide")")));
  EXPECT_EQ(run_line(command + " --threads 2").lines, made.lines);
  EXPECT_THAT(solve_records(made.text(), "--all").lines, AllOf(SizeIs(2), Each(kHasTheTrueMoves)));
  EXPECT_THAT(run_line("misere suite --option TablebasePath=none").text(),
              HasSubstr("needs the four-man tables"));
}

TEST(MadeSuite, ASampleOfTheBuiltInOneIsProvenAgain) {
  const std::string suite = read_file(source_path("bench/wins.epd"));
  std::string sample;
  for (const std::string_view line : split(suite, '\n')) {
    // Of the endings, those without a pawn, whose tables are quickly made.
    const bool is_quick =
        line.find("hard.") == std::string_view::npos ||
        line.substr(0, line.find(' ')).find_first_of("Pp") == std::string_view::npos;
    if (is_quick && line.find("0\"; acn") != std::string_view::npos)
      sample.append(line).append("\n");
  }
  EXPECT_THAT(solve_records(sample, "--all").lines,
              AllOf(SizeIs(testing::Gt(20)), Each(kHasTheTrueMoves)));
}

}  // namespace
}  // namespace misere::test
