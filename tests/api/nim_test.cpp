#include "refusal.hpp"

namespace misere {
namespace {

TEST(LibraryNim, TakesExactlyTheLegalMovesAndWinsWhatItPromises) {
  const std::map<std::string, std::string> starts = {
      {"take", "9"},     {"heaps", "3 0 5"},     {"21", "17"},    {"100", "85"},
      {"grundy", "8 3"}, {"circle", "..._._.."}, {"candy", "2 3"}};
  for (const auto& [name, start] : starts) {
    Nim game = *Nim::create(name, start);
    const std::vector<NimMove> legal = game.legal_moves();
    const std::vector<std::uint64_t> before = game.position();
    for (std::size_t tried = 0; tried < 9 * 12; ++tried) {
      const NimMove move{tried / 12, tried % 12};
      const bool is_taken = game.play(move) && game.undo();
      EXPECT_EQ(is_taken, std::count(legal.begin(), legal.end(), move) == 1)
          << name << ' ' << move.place << ' ' << move.amount;
      ASSERT_EQ(game.position(), before);
    }
    const bool wins = game.analyse().wins;
    while (!game.winner()) ASSERT_TRUE(game.play(game.analyse().best.value()));
    EXPECT_EQ(game.winner() == 0, wins) << name;
    EXPECT_FALSE(game.analyse().best);
  }
}

TEST(LibraryNim, AnalysesAndRefuses) {
  Nim heaps = *Nim::create("heaps", "3 4 5");
  EXPECT_THAT(heaps.analyse().winning, ElementsAre(NimMove{0, 2}));
  EXPECT_EQ(heaps.analyse().value, 2U);
  EXPECT_THAT(heaps.explain(), HasSubstr("heap 1"));
  EXPECT_FALSE(Nim::create("take", "6", {.misere = true, .max = 4})->analyse().wins);
  expect_refusal(Nim::create("chomp"), "'chomp'");
  expect_refusal(Nim::create("heaps", "3 x"), "'x'");
  expect_refusal(Nim::create("candy", "3", {.misere = true}), "misere");
  expect_refusal(Nim::create("21", "", {.players = 11}), "players");
}

}  // namespace
}  // namespace misere
