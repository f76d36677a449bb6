#include <map>

#include "engine/notation/coordinates.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// By the search alone. The opening tree's choices have their own test.
std::map<std::string, Score> choices_of(int margin, const std::string& fen,
                                        const std::string& moves = "") {
  std::map<std::string, Score> choices;
  for (int seed = 1; seed <= 12; ++seed) {
    const std::string options =
        " OwnBook=false OpeningVariety=" + std::to_string(margin) + " Seed=" + std::to_string(seed);
    const SearchResult result = session_of("antichess" + options, fen, moves)->search({.depth = 5});
    choices[move_text(result.best)] = result.score;
  }
  return choices;
}

TEST(OpeningVariety, ChoosesAmongMovesWithinTheMargin) {
  const auto choices = choices_of(150, "");
  EXPECT_GT(choices.size(), 2);
  for (const auto& [move, score] : choices) {
    for (const auto& other : choices) EXPECT_LE(other.second - score, 150) << move;
  }
}

TEST(OpeningVariety, IsOffByDefaultAndAfterTheOpening) {
  EXPECT_THAT(choices_of(0, ""), SizeIs(1));
  EXPECT_THAT(choices_of(500, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 7"), SizeIs(1));
}

TEST(OpeningVariety, NeverGivesUpAWin) {
  for (const auto& [move, score] : choices_of(500, "8/8/8/8/8/8/2k5/R7 w")) {
    EXPECT_TRUE(is_win(score)) << move;
  }
}

}  // namespace
}  // namespace misere::test
