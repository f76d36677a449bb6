#include "engine/perft/perft.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/cpu.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// Sanitizers make the deepest counts too slow to be worth their time.
constexpr std::uint64_t kLargestCount = MISERE_SANITIZED ? 3'000'000 : 1'000'000'000;

std::uint64_t count_by_playing(const AnyPosition& position, int depth) {
  const MoveList moves = legal_moves(position);
  if (depth == 1) return static_cast<std::uint64_t>(moves.size());
  std::uint64_t leaves = 0;
  for (const Move move : moves)
    leaves += count_by_playing(position_after(position, move), depth - 1);
  return leaves;
}

class PerftOnEveryPath : public ::testing::TestWithParam<CpuPath> {
 protected:
  void SetUp() override { ASSERT_TRUE(select_cpu_path(cpu_path_name(GetParam()))); }
  void TearDown() override { ASSERT_TRUE(select_cpu_path(cpu_path_name(before_))); }

 private:
  CpuPath before_ = active_cpu_path();
};

TEST_P(PerftOnEveryPath, GivesThePublishedCounts) {
  const std::string table = read_file(source_path("tests/data/perft.tsv"));
  int rows = 0;
  for (const std::string_view line : split(table, '\n')) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() != 4 || !parse_variant(fields[0])) continue;
    ++rows;
    const GameRecord game =
        game_of(join(Words(fields).first(fields[1] == "-" ? 1 : 2)), std::string(fields[2]));
    int depth = 0;
    for (const std::string_view count : split_words(fields[3])) {
      const std::uint64_t expected = *parse_unsigned("count", count);
      if (expected > kLargestCount) break;
      EXPECT_EQ(perft(game.position(), ++depth)->leaves, expected) << line;
    }
  }
  EXPECT_EQ(rows, 18);
}

// From depth 4 the last two plies are counted by sets, without playing most of their moves.
TEST_P(PerftOnEveryPath, CountingBySetsAgreesWithPlayingEveryMove) {
  Random random(4);
  for (const std::string& rules : losing_rule_sets()) {
    for (int round = 0; round < (MISERE_SANITIZED ? 20 : 400); ++round) {
      const GameRecord game = game_of(rules, random_losing_fen(2 + random.below(22), random));
      ASSERT_EQ(perft(game.position(), 4)->leaves, count_by_playing(game.position(), 4))
          << rules << ' ' << fen_of(game);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Paths, PerftOnEveryPath, ::testing::ValuesIn(supported_cpu_paths()),
                         [](const auto& path) { return std::string(cpu_path_name(path.param)); });

TEST(Perft, ThreadsAndATableChangeNoCount) {
  const GameRecord game = game_of("giveaway", "r3k2r/1p4p1/8/8/8/8/P1P5/4K2R w Kkq -");
  const PerftCounts plain = *perft(game.position(), 7);
  const PerftCounts shared = *perft(game.position(), 7, {.threads = 3, .hash_megabytes = 1});
  EXPECT_EQ(shared.branches, plain.branches);
  EXPECT_EQ(shared.leaves, plain.leaves);
}

TEST(Perft, IgnoresTheFiftyMoveRule) {
  EXPECT_EQ(perft(game_of("antichess", "k7/8/8/8/8/8/8/7K w - - 100 90").position(), 2)->leaves, 9);
}

TEST(Perft, DepthZeroIsOneAndAFinishedGameHasNoMoves) {
  const GameRecord over = game_of("antichess", "8/8/8/8/2n5/8/8/8 b");
  EXPECT_EQ(perft(over.position(), 0)->leaves, 1);
  EXPECT_EQ(perft(over.position(), 5)->leaves, 0);
}

TEST(Perft, RefusesWhatItCannotCount) {
  const GameRecord bishops = game_of("antichess", "8/8/8/8/8/8/8/B4b2 w");
  EXPECT_THAT(error_of(perft(bishops.position(), 30, {.hash_megabytes = 16})),
              HasSubstr("64 bits"));
  EXPECT_THAT(error_of(perft(bishops.position(), 256)), HasSubstr("from 0 to 255"));
  const std::atomic<bool> stop = true;
  EXPECT_THAT(error_of(perft(bishops.position(), 30, {.stop = &stop})), HasSubstr("stopped"));
}

}  // namespace
}  // namespace misere::test
