#include "engine/platform/thread.hpp"
#include "engine/search/control.hpp"
#include "engine/search/transposition_table.hpp"
#include "protocol/xboard/time_control.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

TEST(TranspositionTable, KeepsAForcedResultsDistanceFromThePosition) {
  TranspositionTable table;
  ASSERT_TRUE(table.resize(1));
  table.store(77, 4, {Move(kA1, kA8), win_in(10), -35, 16, Bound::kLower});
  const TtEntry entry = table.find(77, 2);
  EXPECT_EQ(entry.score, win_in(8));
  EXPECT_EQ(entry.evaluation, -35);
  EXPECT_EQ(entry.move, Move(kA1, kA8));
  EXPECT_EQ(table.find(78, 2).bound, Bound::kNone);
}

TEST(TranspositionTable, ReplacesTheShallowestAndThenTheOldest) {
  TranspositionTable table;
  ASSERT_TRUE(table.resize(1));
  // These keys share a bucket of four.
  for (const int key : {3, 1, 4, 2, 5})
    table.store(key, 0, {.depth = 4 * key, .bound = Bound::kExact});
  EXPECT_EQ(table.find(1, 0).bound, Bound::kNone);
  table.start_search();
  for (const Key key : {6, 7}) table.store(key, 0, {.depth = 0, .bound = Bound::kExact});
  for (const Key key : {4, 5, 6, 7}) EXPECT_EQ(table.find(key, 0).bound, Bound::kExact) << key;
}

TEST(TranspositionTable, AFailedResizeKeepsItsContents) {
  TranspositionTable table;
  ASSERT_TRUE(table.resize(1));
  table.store(77, 0, {.score = 5, .bound = Bound::kExact});
  EXPECT_FALSE(table.resize(std::size_t{1} << 31));
  EXPECT_EQ(table.find(77, 0).score, 5);
}

TEST(TranspositionTable, ThreadsNeverReadAnotherKeysData) {
  TranspositionTable table;
  ASSERT_TRUE(table.resize(1));
  std::atomic<int> found = 0;
  std::atomic<int> wrong = 0;
  run_in_parallel(4, [&](int thread) {
    Random random(static_cast<std::uint64_t>(thread));
    for (int round = 0; round < 50'000; ++round) {
      const int key = 1 + random.below(9);  // all in one bucket
      const TtEntry entry = table.find(static_cast<Key>(key), 0);
      if (entry.bound != Bound::kNone) ++(entry.score == key ? found : wrong);
      table.store(static_cast<Key>(key), 0, {.score = key, .bound = Bound::kExact});
    }
  });
  EXPECT_GT(found, 0);
  EXPECT_EQ(wrong, 0);
}

TEST(TimeBudget, NeverReachesTheEndOfTheClock) {
  Random random(5);
  for (int round = 0; round < 10'000; ++round) {
    const auto time = [&random] { return Milliseconds(random.below(1 << random.below(24))); };
    const GameClock clock{time(), time(), random.below(4) * random.below(20)};
    const Milliseconds overhead(random.below(200));
    const TimeBudget budget = plan_time({.clock = clock}, overhead);
    ASSERT_LE(*budget.deadline, std::max(clock.remaining - overhead, Milliseconds(0)) * 3 / 4);
    ASSERT_LE(*budget.target, *budget.deadline);
    ASSERT_GE(budget.target->count(), 0);
  }
}

TEST(TimeBudget, LastsThroughALongGameWithoutAnIncrement) {
  const Milliseconds overhead(10);
  GameClock clock{Milliseconds(60'000)};
  for (int move = 0; move < 80; ++move) {
    clock.remaining -= *plan_time({.clock = clock}, overhead).target + overhead / 2;
  }
  EXPECT_GT(clock.remaining.count(), 0);
}

TEST(TimeBudget, TheTighterOfClockAndMoveTimeCounts) {
  const Milliseconds overhead(10);
  EXPECT_EQ(plan_time({.move_time = Milliseconds(500)}, overhead).deadline, Milliseconds(490));
  EXPECT_LT(*plan_time({GameClock{Milliseconds(100)}, Milliseconds(500)}, overhead).deadline,
            Milliseconds(90));
}

// The share of the target at which it stops, after so many earlier iterations with one best move.
double stopping_share(int earlier, const TimeManager::Iteration& last) {
  for (TimeManager::Iteration now = last;; now.share_of_target += 0.01) {
    TimeManager manager;
    for (int done = 0; done < earlier; ++done)
      manager.should_stop({Move(kA1, kA8), 0, 1, false, 0, 0});
    if (manager.should_stop(now)) return now.share_of_target;
  }
}

TEST(TimeManager, GivesADoubtfulMoveMoreTimeThanAClearOne) {
  const Move same(kA1, kA8);
  const double usual = stopping_share(7, {same, 0, 8, false, 0.6, 0});
  EXPECT_NEAR(usual, 0.565, 0.011);
  EXPECT_LT(stopping_share(7, {same, 0, 8, false, 0.95, 0}), usual / 2);
  EXPECT_GT(stopping_share(7, {Move(kA1, kH1), 0, 8, false, 0.6, 0}), 1.8 * usual);
  // Half as much again for the fall, and a fifth more for being behind.
  EXPECT_NEAR(stopping_share(7, {same, -300, 8, false, 0.6, 0}), 1.5 * 1.19 * usual, 0.02);
}

TEST(TimeManager, WastesNoTimeOnAnOnlyMoveOrASettledResult) {
  const Move move(kA1, kA8);
  EXPECT_FALSE(TimeManager().should_stop({move, 0, 3, true, 1, 0}));
  EXPECT_TRUE(TimeManager().should_stop({move, 0, 4, true, 1, 0}));
  TimeManager manager;
  for (int depth = 1; depth <= 5; ++depth)
    EXPECT_EQ(manager.should_stop({move, win_in(9), depth, false, 0.5, 0}), depth == 5);
}

TEST(XBoardClock, IsKeptForACallerThatNeverSendsTheTime) {
  TimeControl control;
  ASSERT_TRUE(control.set("level", split_words("2 0:10 1")));
  control.charge(Milliseconds(3000), 1);
  EXPECT_EQ(control.limits(1).clock->remaining, Milliseconds(8000));
  EXPECT_EQ(control.limits(1).clock->moves_to_go, 1);
  control.charge(Milliseconds(3000), 2);
  EXPECT_EQ(control.limits(2).clock->remaining, Milliseconds(16'000));
  EXPECT_EQ(control.limits(2).clock->moves_to_go, 2);
}

TEST(SearchControl, TheClockDoesNotRunWhilePondering) {
  SearchControl control({.move_time = Milliseconds(0), .ponder = true}, Milliseconds(0));
  control.add_nodes(1);
  EXPECT_GT(control.grant_nodes(), 0);
  control.ponder_hit();
  EXPECT_EQ(control.grant_nodes(), 0);
}

}  // namespace
}  // namespace misere::test
