#include "engine/core/text.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/workspace.hpp"

namespace misere::test {
namespace {

const std::string kOneGame =
    "misere-match --engine cmd=misere --engine cmd=misere --depth 1 --pgn /dev/stdout ";

// What each command makes of the position in the file `in`.
Strings readings_of(const std::string& file) {
  const Workspace space;
  space.put("in", file);
  Strings readings;
  for (const std::string& command : Strings{
           "misere pgn in --json", "misere solve --epd in --hash 4 | cut -d, -f1,2",
           "misere solve --game in --hash 4 | head -n 2",
           "misere-perft --fen \"$(tail -n 1 in)\" --depth 3 --json | cut -d, -f1-4",
           "echo d | misere --fen \"$(tail -n 1 in)\"",
           R"(printf 'setoption name StartFEN value %s\nucinewgame\nd\n' "`tail -n1 in`" | misere)",
           "printf 'xboard\\nforce\\nsetboard %s\\nd\\n' \"$(tail -n 1 in)\" | misere",
           "sed '$s/$/ ;D1 0/' in | misere-perft --suite - --json | cut -d, -f2-",
           kOneGame +
               "--games 1 --openings in | misere pgn - --json | head -n 1 | grep -o '\"fen.*'"}) {
    readings.push_back(space.run(command).text());
  }
  // Only these keep the way to the position.
  readings[0].erase(0, readings[0].find("\"fen\""));
  return readings;
}

TEST(Positions, MeanTheSameToEveryCommand) {
  const Strings plain = readings_of("8/p7/8/8/1p6/8/P7/8 w - - 0 2\n");
  EXPECT_THAT(plain, Each(AnyOf(HasSubstr("8/"), HasSubstr("a2a"))));
  for (const char* file :
       {"8/p7/8/1p6/8/8/P7/8 b - - 0 1 moves b5b4\n",
        "My positions\r\nfen\r\n8/p7/8/8/1p6/8/P7/8_w_-_-_0_2\n",
        "https://lichess.org/analysis/antichess/8/p7/8/8/1p6/8/P7/8_w_-_-_0_2?color=white\n"}) {
    EXPECT_EQ(readings_of(file), plain) << file;
  }
}

TEST(Positions, TheirVariantCountsOrIsRefused) {
  const Workspace space;
  space.put("in", read_file(source_path("tests/data/records/variant-op.epd")));
  ASSERT_EQ(space.run("misere tb generate --men 2 --variant suicide --dir t").status, 0);
  for (const char* command :
       {"misere tb probe --dir t < in", "misere tb probe --dir t --fen \"$(cat in)\"",
        "misere solve --hash 4 --epd in", "misere solve --hash 4 --game in",
        "misere solve --hash 4 --fen \"$(cat in)\""})
    EXPECT_THAT(space.run(command).text(), HasSubstr("draw")) << command;
  EXPECT_THAT(space.run("echo d | misere --fen \"$(cat in)\"").lines, Contains("Variant: suicide"));
  for (const std::string& command :
       Strings{kOneGame + "--openings in", "echo \"position fen $(cat in)\" | misere"})
    EXPECT_THAT(space.run(command).text(),
                HasSubstr("of the variant suicide, but the game is antichess"));
  EXPECT_THAT(
      space.run("echo '1h6/8/8/8/8/8/8/4R3 w; variant rabbit' | misere tb probe --dir t").text(),
      HasSubstr("not for rabbit"));
}

TEST(Positions, EachOfAFileIsAnOpening) {
  const Workspace space;
  for (const auto& [file, count] : {std::pair("titled-book.epd", 2), {"moveless-games.pgn", 3}}) {
    space.put("in", read_file(source_path("tests/data/records") / file));
    EXPECT_THAT(space.run(kOneGame + "--games 8 --openings in 2>&1 | grep FEN | sort -u").lines,
                SizeIs(count));
  }
  space.put("in", read_file(source_path("tests/data/records/polyglot.bin")));
  EXPECT_THAT(space.run(kOneGame + "--openings in").lines,
              ElementsAre(EndsWith("in is not text, but a binary file")));
}

TEST(Positions, ThatAnalyseHasFoundBecomeExercises) {
  const Workspace space;
  ASSERT_EQ(space.run("misere analyse in.pgn --nodes 3000 --hash 1 --puzzles p").status, 0);
  const Finished done = space.run("misere puzzles --from p --json");
  EXPECT_THAT(done.lines,
              ElementsAre(AllOf(HasSubstr("1B6/8/8/8/8/8/P7/6r1 b"), HasSubstr("g1g3"))));
  EXPECT_EQ(done.status, 0);
  space.put("p", "8/8/8/8/5n2/8/6K1/8 b\n");
  EXPECT_THAT(space.run("misere puzzles --from p --lang en").text(),
              HasSubstr("position 1 is left out"));
}

}  // namespace
}  // namespace misere::test
