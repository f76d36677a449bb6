#include <cmath>

#include "bench/statistics/ratings.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

using match::Rating;

// The pairs of games of one engine against another.
struct Meeting {
  std::size_t first;
  std::size_t second;
  match::Pentanomial pairs;
};

match::CrossTable cross_table_of(std::size_t engines, const std::vector<Meeting>& meetings) {
  match::CrossTable table(engines, std::vector<match::Results>(engines));
  const auto add_pair = [](match::Results& results, int half_points) {
    results.add(half_points / 2);
    results.add(half_points - half_points / 2, half_points / 2);
  };
  for (const auto& [first, second, pairs] : meetings) {
    for (int half_points = 0; half_points <= 4; ++half_points) {
      for (std::int64_t pair = 0; pair < pairs[half_points]; ++pair) {
        add_pair(table[first][second], half_points);
        add_pair(table[second][first], 4 - half_points);
      }
    }
  }
  return table;
}

match::Results results_of(const match::Pentanomial& pairs) {
  return cross_table_of(2, {{0, 1, pairs}})[0][1];
}

// The pairs are of real matches, and the figures are what fastchess's code makes of them.
TEST(MatchStatistics, TheFiguresOfPairsAreThoseOfFastchess) {
  using Figures = std::vector<double>;
  for (const auto& [pairs, figures] :
       {std::pair(match::Pentanomial{9, 3, 28, 5, 15},
                  Figures{40.7196, 58.3039, 44.2410, 62.1630, 0.9185}),
        {{1, 0, 5, 5, 19}, {290.2271, 126.9323, 341.6908, 87.9117, 1}}}) {
    const match::Results results = results_of(pairs);
    EXPECT_THAT((Figures{*results.games().elo(), *results.elo_error(), results.normalised()->elo,
                         results.normalised()->error, results.los()}),
                testing::Pointwise(testing::DoubleNear(1e-4), figures));
  }
}

TEST(MatchStatistics, ALopsidedScoreHasAnErrorAndAlikePairsHaveNone) {
  EXPECT_GT(*results_of({0, 0, 1, 0, 9}).elo_error(), 200);
  EXPECT_FALSE(results_of({0, 0, 9, 0, 0}).elo_error());
  match::Results singles;
  for (const int half_points : {2, 2, 2, 1, 0, 2, 1, 0}) singles.add(half_points);
  EXPECT_NEAR(*singles.elo_error(), *singles.games().elo_error(), 1e-9);
}

void expect_ratings(const std::vector<Meeting>& meetings, const std::vector<double>& expected) {
  const std::vector<Rating> ratings = match::fit_ratings(cross_table_of(expected.size(), meetings));
  for (std::size_t engine = 0; engine < expected.size(); ++engine) {
    EXPECT_EQ(ratings[engine].kind, Rating::Kind::kFitted);
    EXPECT_NEAR(ratings[engine].elo, expected[engine], 0.02);
  }
}

// A real gauntlet and a round robin, and what Ordo 1.2.6 makes of them with -a 0 -z 200.24.
TEST(Ratings, AreThoseOfOrdo) {
  std::vector<Meeting> meetings = {
      {0, 1, {0, 0, 9, 4, 7}}, {0, 2, {1, 0, 3, 4, 12}}, {0, 3, {0, 0, 3, 0, 17}}};
  expect_ratings(meetings, {218.55, 50.15, -50.82, -217.88});
  meetings.insert(meetings.end(),
                  {{1, 2, {3, 0, 10, 1, 6}}, {1, 3, {1, 0, 5, 1, 13}}, {2, 3, {1, 0, 10, 3, 6}}});
  expect_ratings(meetings, {214.35, 34.41, -52.59, -196.17});
}

TEST(Ratings, TheirIntervalsHoldTheTruthNineteenTimesInTwenty) {
  const std::vector<double> truth = {120, 30, -50, -100};
  Random random(5);
  int misses = 0;
  for (int trial = 0; trial < 250; ++trial) {
    std::vector<Meeting> meetings = {{0, 1, {}}, {0, 2, {}}, {0, 3, {}}, {1, 2, {}}};
    for (auto& [first, second, pairs] : meetings) {
      const double score = match::expected_score(truth[first] - truth[second]);
      // The opening helps one game of the pair as much as it harms the other.
      const auto game = [&](double luck) {
        return random.below(1000) < 1000 * (score + luck) ? 2U : 0U;
      };
      for (int pair = 0; pair < 60; ++pair)
        ++pairs[game(0.9 * (1 - score)) + game(-0.9 * (1 - score))];
    }
    const std::vector<Rating> ratings = match::fit_ratings(cross_table_of(4, meetings));
    for (std::size_t engine = 0; engine < 4; ++engine)
      misses += std::abs(ratings[engine].elo - truth[engine]) > *ratings[engine].error ? 1 : 0;
  }
  EXPECT_THAT(misses, AllOf(testing::Gt(30), testing::Lt(75)));  // of 1,000
}

TEST(Ratings, APerfectScoreGetsABoundAndMovesNoOther) {
  const std::vector<Rating> ratings = match::fit_ratings(cross_table_of(
      5, {{0, 1, {0, 0, 0, 0, 10}}, {1, 2, {0, 0, 1, 0, 9}}, {2, 3, {0, 0, 0, 0, 10}}}));
  const double nineteen_to_one = 400 * std::log10(19);
  EXPECT_NEAR(ratings[1].elo, nineteen_to_one / 2, 1e-3);
  EXPECT_NEAR(ratings[2].elo, -nineteen_to_one / 2, 1e-3);
  EXPECT_NEAR(*ratings[1].error, *results_of({0, 0, 1, 0, 9}).elo_error() / 2, 1e-3);
  EXPECT_EQ(ratings[0].kind, Rating::Kind::kAbove);
  EXPECT_NEAR(ratings[0].elo - ratings[1].elo, 400 * std::log10(39), 1e-3);
  EXPECT_EQ(ratings[3].kind, Rating::Kind::kBelow);
  EXPECT_EQ(ratings[4].kind, Rating::Kind::kUnknown);
}

TEST(MatchStatistics, EloAndItsErrorAreThoseOfCuteChess) {
  const match::Tally tally{324, 36, 40};
  EXPECT_NEAR(*tally.elo(), 315.3, 0.05);
  EXPECT_NEAR(*tally.elo_error(match::kCutechessQuantile), 44.2, 0.05);
  EXPECT_NEAR((match::Tally{6, 2, 9}.los()), 0.92135, 1e-5);
  EXPECT_FALSE((match::Tally{5, 0, 0}.elo()));
}

TEST(MatchStatistics, TheSequentialTestIsWrongAsRarelyAsItShouldBe) {
  const match::Sprt test{0, 70};
  Random random(17);
  for (const int percent : {50, 60}) {  // the scores of 0 and of 70 Elo
    int wrong = 0;
    for (int trial = 0; trial < 600; ++trial) {
      match::Pentanomial pairs{};
      const auto game = [&] { return random.below(100) < percent ? 2U : 0U; };
      while (std::string(test.verdict(test.llr(pairs))) == "continue") ++pairs[game() + game()];
      wrong += std::string(test.verdict(test.llr(pairs))) != (percent == 50 ? "H0" : "H1") ? 1 : 0;
    }
    EXPECT_LE(wrong, 45);  // 5% is 30
  }
}

}  // namespace
}  // namespace misere::test
