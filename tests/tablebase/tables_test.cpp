#include <atomic>

#include "engine/notation/fen.hpp"
#include "engine/platform/thread.hpp"
#include "engine/tablebase/verification.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/forward_solver.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

LosingPosition ending_of(const std::string& rules, const std::string& fen) {
  return std::get<LosingPosition>(game_of(rules, fen).position());
}

// Every result, and the plies of one position in `stride`.
void expect_agreement(const Tablebase& tables, const std::vector<SolvedPosition>& solved,
                      std::size_t stride) {
  ASSERT_GT(solved.size(), 1000);
  for (std::size_t at = 0; at < solved.size(); ++at) {
    const auto& [position, result, plies] = solved[at];
    const bool agrees = tables.wdl(position) == 2 * result &&
                        (at % stride != 0 || tables.best_move(position)->value.plies == plies);
    ASSERT_TRUE(agrees) << to_fen(position.to_setup()) << " is " << result << " in " << plies;
  }
}

TEST(TableMaterial, HasThePublishedNumberOfTables) {
  std::array<int, 6> counts{};
  for (const Material material : Material::all(5)) ++counts.at(material.men());
  EXPECT_THAT(counts, ElementsAre(0, 0, 21, 126, 567, 1932));
}

TEST(TableMaterial, IsReadInAnyOrderAndCase) {
  EXPECT_EQ(Material::parse(" pVnk ")->name(), "KNvP");
  EXPECT_THAT(Material::parse("KvP")->with_all_successors(), SizeIs(6));
  for (const auto& [name, cause] : Refusals{{"KN", "like KNvP"},
                                            {"Kv", "like KNvP"},
                                            {"KvX", "like KNvP"},
                                            {"KvKvK", "like KNvP"},
                                            {"KKKvNNN", "at most 5 men"}}) {
    EXPECT_THAT(error_of(Material::parse(name)), HasSubstr(cause));
  }
}

class TablesOfRules : public ::testing::TestWithParam<std::string> {
 protected:
  static TestTables made(const std::string& flags) {
    return TestTables(flags + " --variant " + GetParam());
  }
  static Rules rules() { return settings_of(GetParam()).rules; }
};

TEST_P(TablesOfRules, AllOfTwoMenAgreeWithAForwardSolver) {
  std::vector<LosingPosition> starts = all_placements("Pp", rules());
  for (const Material material : Material::all(2)) {
    const std::string name = material.name();
    const auto placements = all_placements({name[0], to_lower(name)[2]}, rules());
    starts.insert(starts.end(), placements.begin(), placements.end());
  }
  expect_agreement(*made("--men 2").open(), solve_forwards(starts), MISERE_SANITIZED ? 97 : 1);
}

TEST_P(TablesOfRules, ThoseWithEnPassantAndBlockedMenAreConsistent) {
  const TestTables tables = made(MISERE_SANITIZED ? "--material BPvP" : "--men 3");
  for (const char* name : {"BPvP", MISERE_SANITIZED ? "PvP" : "PPvP"}) {
    EXPECT_EQ(
        error_of(verify_table({*Material::parse(name), rules().variant}, tables.directory(), 2)),
        "no error");
  }
  // The bishop is walled in, and White has more men.
  EXPECT_EQ(tables.open()->wdl(ending_of(GetParam(), "8/8/8/8/8/1p6/1P6/B7 w")),
            GetParam() == "suicide" ? -2 : 2);
}

INSTANTIATE_TEST_SUITE_P(BothRuleSets, TablesOfRules, ::testing::Values("antichess", "suicide"));

#if !MISERE_SANITIZED
TEST(Tables, SomeOfThreeMenAgreeWithAForwardSolver) {
  const auto tables = TestTables("--material RvKN --material BBvK");
  expect_agreement(*tables.open(), solve_forwards(all_placements("Rkn", {})), 101);
  expect_agreement(*tables.open(), solve_forwards(all_placements("BBk", {})), 101);
}

TEST(Tables, FourMenAgreeWithMinimaxAndKnowTheFiftyMoveRule) {
  const TestTables made("--material BNPvK");
  const auto tables = made.open();
  const TableValue longest =
      tables->best_move(ending_of("antichess", "8/8/8/8/8/5P2/1B6/2N3k1 w"))->value;
  EXPECT_EQ(longest.wdl, TableValue::kCursedWin);
  EXPECT_GT(longest.plies, kFiftyMovePlies);

  Random random(3);
  for (int decided = 0; decided < 60;) {
    misere::Setup setup{.side_to_move = random.below(2) == 0 ? kWhite : kBlack};
    for (const char man : {'b', 'n', 'p', 'K'}) setup.letters[8 + random.below(48)] = man;
    GameRecord game = *GameRecord::start(setup, {});
    const Score score = minimax(game, 4);
    if (score == kDraw) continue;
    ++decided;
    EXPECT_EQ(tables->wdl(std::get<LosingPosition>(game.position())), score > 0 ? 2 : -2)
        << fen_of(game);
  }
}

TEST(Tables, GiveThePublishedResults) {
  const TestTables made("--men 3");
  const auto tables = made.open();
  EXPECT_EQ(tables->best_move(ending_of("antichess", "8/8/8/8/8/3k4/8/1R6 b"))->value,
            (TableValue{-2, 35}));
  EXPECT_EQ(tables->wdl(ending_of("antichess", "8/8/8/8/8/P7/8/7k b")), -2);
  EXPECT_EQ(tables->wdl(ending_of("antichess", "8/8/K7/8/8/6b1/8/3b4 w")), -2);
  EXPECT_EQ(tables->wdl(ending_of("antichess", "8/4p3/8/8/8/P7/P7/8 w")), 2);
}
#endif

TEST(Tables, ManyThreadsShareACacheThatIsTooSmall) {
  const TestTables made("--material KvP");
  const auto roomy = made.open();
  const auto cramped = made.open(0);
  const std::vector<LosingPosition> positions = all_placements("Kp", {});
  std::atomic<int> agreed = 0;
  run_in_parallel(4, [&](int thread) {
    for (std::size_t at = thread; at < 400; at += 4) {
      agreed += cramped->best_move(positions[at])->value == roomy->best_move(positions[at])->value
                    ? 1
                    : 0;
    }
  });
  EXPECT_EQ(agreed, 400);
}

TEST(Tables, AreNotUsedWhereTheyWouldBeWrong) {
  const TestTables made("--material KvP --material KRvN");
  const auto tables = made.open();
  const std::string rook_at_home = "8/8/8/n7/8/8/8/4K2R w ";
  EXPECT_TRUE(tables->wdl(ending_of("giveaway", rook_at_home + '-')));
  EXPECT_TRUE(tables->wdl(ending_of("giveaway Promotion=file", rook_at_home + '-')));
  EXPECT_FALSE(tables->wdl(ending_of("giveaway", rook_at_home + 'K')));
  EXPECT_FALSE(tables->wdl(ending_of("suicide", rook_at_home + '-')));
  const std::string pawn = "8/p7/8/8/8/8/8/7K w";
  EXPECT_TRUE(tables->wdl(ending_of("antichess", pawn)));
  for (const char* rules : {"antichess Promotion=file", "antichess BlockedPawn=swap"}) {
    EXPECT_FALSE(tables->wdl(ending_of(rules, pawn)));
    EXPECT_THAT(error_of(tables->best_move(ending_of(rules, pawn))), HasSubstr("house rules"));
  }
}

TEST(Tables, VerifyFindsAWrongResultOrDistanceBehindSoundChecksums) {
  const TestTables made("--material KvR");
  const TableName name{*Material::parse("KvR"), Variant::kAntichess};
  const std::string path = name.path_in(made.directory());
  const Table sound = *TableFile::read_whole(name, path, true);
  const LosingPosition lost = ending_of("antichess", "8/8/8/8/8/3k4/8/1R6 b");
  const Layout::Entry entry = sound.layout.locate(lost.board(), Material::of(lost.board()), kBlack);
  for (const bool changes_result : {false, true}) {
    Table table = sound;
    if (changes_result) table.results[entry.row].lost ^= bit(entry.lane);
    ++table.plies[Table::index_of(entry)];
    ASSERT_TRUE(write_table(table, name.variant, path));
    EXPECT_THAT(error_of(verify_table(name, made.directory(), 1)),
                AllOf(HasSubstr(path), HasSubstr("its moves give")));
  }
}

}  // namespace
}  // namespace misere::test
