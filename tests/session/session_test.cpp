
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

TEST(Options, NamesAndChoicesIgnoreCase) {
  Settings settings;
  ASSERT_TRUE(apply_option(settings, "move overhead", "50"));
  ASSERT_TRUE(apply_option(settings, "PONDER", "True"));
  ASSERT_TRUE(apply_option(settings, "uci_variant", "Suicide"));
  EXPECT_EQ(settings.move_overhead_ms, 50);
  EXPECT_TRUE(settings.ponder);
  EXPECT_EQ(settings.rules.variant, Variant::kSuicide);
}

TEST(Options, EachTakesItsOwnDefaultAndRefusesNonsense) {
  for (const Option& option : all_options()) {
    if (option.type == Option::Type::kButton) continue;
    Settings settings;
    const std::string value = option.get(settings);
    EXPECT_EQ(error_of(option.set(settings, value)), "no error");
    const auto session = *Session::create();
    EXPECT_THAT(error_of(session->set_option(option.name, "nonsense")), HasSubstr("'nonsense'"))
        << option.name;
    EXPECT_EQ(option.get(session->settings()), value);
  }
}

TEST(Session, AFailedCallChangesNothing) {
  const auto session = session_of("suicide", "", "e2e3");
  const std::string before = fen_of(session->game());
  EXPECT_FALSE(session->set_position("8/8 w"));
  EXPECT_FALSE(session->set_position(std::nullopt, split_words("g2g3 e7e4")));
  EXPECT_FALSE(session->set_option("UCI_Variant", "losers"));
  EXPECT_FALSE(session->set_option("Hash", "0"));
  EXPECT_EQ(fen_of(session->game()), before);
  EXPECT_EQ(session->settings().hash_megabytes, 2);
}

TEST(Session, AnotherVariantStartsAfreshButARuleSwitchKeepsTheGame) {
  const auto session = session_of("antichess", "8/P7/8/8/8/8/7p/8 w", "a7a8k");
  ASSERT_TRUE(session->set_option("BlockedPawn", "swap"));
  EXPECT_THAT(session->game().moves(), SizeIs(1));
  ASSERT_TRUE(session->set_option("Promotion", "file"));
  EXPECT_THAT(moves_of(session->game()), ElementsAre("h2h1r"));
  ASSERT_TRUE(session->set_option("UCI_Variant", "giveaway"));
  EXPECT_THAT(fen_of(session->game()), EndsWith("w KQkq - 0 1"));
}

TEST(Session, ANewGameOrAClearedHashRepeatsASearchExactly) {
  const auto session = session_of("antichess");
  const std::uint64_t first = session->search({.depth = 8}).nodes;
  EXPECT_NE(session->search({.depth = 8}).nodes, first);
  session->new_game();
  EXPECT_EQ(session->search({.depth = 8}).nodes, first);
  ASSERT_TRUE(session->set_option("Clear Hash", ""));
  EXPECT_EQ(session->search({.depth = 8}).nodes, first);
}

TEST(Session, EverySearchEndsWithOneResultUnderItsId) {
  const auto session = session_of("antichess Threads=2");
  std::vector<SearchId> started;
  for (int round = 0; round < 20; ++round) {
    started.push_back(session->start({.depth = 1 + round, .infinite = round % 2 == 0}));
    session->game() = game_of("antichess", "", "e2e3");
  }
  session->stop();
  std::vector<SearchId> finished;
  while (const std::optional<Event> event = session->events()->take_output()) {
    const auto& [id, content] = std::get<SearchEvent>(*event);
    if (std::holds_alternative<SearchResult>(content)) finished.push_back(id);
  }
  EXPECT_EQ(finished, started);
}

}  // namespace
}  // namespace misere::test
