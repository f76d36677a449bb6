#include <map>
#include <numeric>
#include <set>

#include "engine/nim/advice.hpp"
#include "engine/nim/grundy_values.hpp"
#include "engine/nim/match.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

using nim::Count;
using nim::Kind;
using Heaps = nim::Position;

// The rules once more, and a search through every position with no theory at all.
class BruteForce {
 public:
  explicit BruteForce(const nim::Rules& rules) : rules_(rules) {}

  std::set<Heaps> options(const Heaps& position) const {
    std::set<Heaps> found;
    for (std::size_t place = 0; place < position.size(); ++place) {
      for (Count amount = 1; amount <= 40; ++amount) {
        if (Heaps next = position; apply(next, place, amount)) found.insert(next);
      }
    }
    return found;
  }

  struct Truth {
    bool wins;
    Count value = 0;
    Count candies = 0;
  };

  Truth truth(const Heaps& position) {
    if (const auto known = known_.find(position); known != known_.end()) return known->second;
    const std::set<Heaps> all = options(position);
    Truth best{all.empty() && (rules_.misere || rules_.kind == Kind::kTwentyOne)};
    std::set<Count> values;
    for (const Heaps& next : all) {
      const Truth reply = truth(next);
      values.insert(reply.value);
      const Truth mine{!reply.wins, 0, total(position) - reply.candies};
      if (std::pair(mine.wins, mine.candies) > std::pair(best.wins, best.candies)) best = mine;
    }
    while (values.contains(best.value)) ++best.value;
    return known_[position] = best;
  }

  static Count total(const Heaps& heaps) {
    return std::accumulate(heaps.begin(), heaps.end(), Count{0});
  }

 private:
  bool apply(Heaps& next, std::size_t place, Count amount) const {
    switch (rules_.kind) {
      case Kind::kTwentyOne:
      case Kind::kHundred:
        return amount <= rules_.largest_step && (next[0] += amount) <= rules_.target;
      case Kind::kGrundy:
        if (2 * amount >= next[place]) return false;
        next[place] -= amount;
        next.insert(next.begin() + static_cast<std::ptrdiff_t>(place) + 1, amount);
        return true;
      case Kind::kCircle:
        for (Count step = 0; step < amount; ++step) {
          if (std::exchange(next[(place + step) % next.size()], 0) == 0) return false;
        }
        return amount <= 3;
      default:
        if (amount > next[place] || (rules_.kind == Kind::kTake && amount > rules_.largest_step))
          return false;
        next[place] -= amount;
        return true;
    }
  }

  nim::Rules rules_;
  std::map<Heaps, Truth> known_;
};

void expect_exact(nim::Game& game, BruteForce& brute, const Heaps& position) {
  SCOPED_TRACE(game.position_text(position) + (game.rules().misere ? " misere" : ""));
  std::multiset<Heaps> moves;
  for (const nim::Move move : game.moves(position, 1000)) moves.insert(game.after(position, move));
  const std::set<Heaps> options = brute.options(position);
  ASSERT_EQ(moves, std::multiset(options.begin(), options.end()));
  ASSERT_EQ(game.move_count(position), static_cast<double>(options.size()));

  const nim::Analysis analysis = game.analyse(position);
  const BruteForce::Truth truth = brute.truth(position);
  ASSERT_EQ(analysis.wins, truth.wins);
  std::multiset<Heaps> winning;
  for (const nim::Move move : analysis.winning) winning.insert(game.after(position, move));
  for (const Heaps& next : options) ASSERT_EQ(winning.count(next), brute.truth(next).wins ? 0 : 1);

  const std::optional<nim::Move> best = nim::best_move(game, position, analysis);
  ASSERT_EQ(best.has_value(), !options.empty());
  if (!best) return;
  const Heaps next = game.after(position, *best);
  ASSERT_TRUE(options.contains(next) && brute.truth(next).wins != truth.wins);
  if (game.rules().kind == Kind::kCandy) {
    ASSERT_THAT(*analysis.candies,
                ElementsAre(truth.candies, BruteForce::total(position) - truth.candies));
    ASSERT_EQ(BruteForce::total(position) - brute.truth(next).candies, truth.candies);
  } else if (game.rules().kind != Kind::kTwentyOne) {
    ASSERT_EQ(analysis.value, truth.value);
  }
  ASSERT_THAT(nim::advice_text(game, position),
              HasSubstr(truth.wins ? "to move wins" : "to move loses"));
}

// Checks every list of `length` numbers up to `largest`.
void expect_all_exact(const nim::Rules& rules, std::size_t length, Count largest) {
  const auto game = nim::make_game(rules);
  BruteForce brute(rules);
  Heaps position(length);
  for (bool more = true; more && !::testing::Test::HasFailure();) {
    expect_exact(*game, brute, position);
    more = std::any_of(position.begin(), position.end(), [largest](Count& heap) {
      heap = (heap + 1) % (largest + 1);
      return heap != 0;
    });
  }
}

nim::Analysis analysis_of(const nim::Rules& rules, const std::string& position) {
  const auto game = nim::make_game(rules);
  return game->analyse(*game->parse(position));
}

std::string best_position(const nim::Rules& rules, const std::string& text) {
  const auto game = nim::make_game(rules);
  const Heaps position = *game->parse(text);
  return game->position_text(
      game->after(position, *nim::best_move(*game, position, game->analyse(position))));
}

TEST(NimBruteForce, CountingGames) {
  for (Count step = 1; step <= 6; ++step) {
    expect_all_exact({Kind::kTake, false, step}, 1, 30);
    expect_all_exact({Kind::kTake, true, step}, 1, 30);
    expect_all_exact({Kind::kTwentyOne, false, step, 21}, 1, 21);
    expect_all_exact({Kind::kHundred, false, step + 4, 100}, 1, 100);
  }
}

TEST(NimBruteForce, HeapsAndCandy) {
  for (const nim::Rules rules : {nim::Rules{Kind::kHeaps}, {Kind::kHeaps, true}, {Kind::kCandy}}) {
    expect_all_exact(rules, 1, 5);
    expect_all_exact(rules, 3, 7);
    expect_all_exact(rules, 5, 2);
  }
}

TEST(NimBruteForce, Grundy) {
  for (const bool misere : {false, true}) {
    expect_all_exact({Kind::kGrundy, misere}, 1, MISERE_SANITIZED ? 10 : 15);
    expect_all_exact({Kind::kGrundy, misere}, 2, 7);
  }
}

TEST(NimBruteForce, Circle) {
  for (std::size_t places = 0; places <= (MISERE_SANITIZED ? 6 : 10); ++places) {
    expect_all_exact({Kind::kCircle, false}, places, 1);
    expect_all_exact({Kind::kCircle, true}, places, 1);
  }
}

TEST(NimBruteForce, SeveralPlayersRankByLisRule) {
  for (int players = 3; players <= nim::kMostPlayers; ++players) {
    for (Count step = 1; step <= 4; ++step) {
      const auto game = nim::make_game({Kind::kTwentyOne, false, step, 60, players});
      // The place, from 0, of the player to move at each count. Whoever faces 59 comes last.
      std::vector<int> place(60, players - 1);
      for (Count count = 59; count-- > 0;) {
        const auto place_after = [&](Count amount) {
          return (place.at(count + amount) + 1) % players;
        };
        for (Count amount = 1; amount <= step && count + amount < 60; ++amount) {
          place[count] = std::min(place[count], place_after(amount));
        }
        const nim::Analysis analysis = game->analyse({count});
        ASSERT_EQ(analysis.wins, place[count] == 0);
        ASSERT_EQ(place_after(analysis.best->amount), place[count]);
        ASSERT_FALSE(analysis.value);
      }
    }
  }
}

TEST(NimFacts, Heaps) {
  EXPECT_FALSE(analysis_of({Kind::kHeaps}, "").wins);
  EXPECT_EQ(analysis_of({Kind::kHeaps}, "2 3 4").value, 5);
  EXPECT_EQ(best_position({Kind::kHeaps}, "2 3 4"), "2 3 1");
  EXPECT_EQ(best_position({Kind::kHeaps}, "3 5 7"), "2 5 7");
  for (const char* lost : {"2 2", "9 9", "1 2 3", "1 4 5", "2 3 4 5"}) {
    EXPECT_FALSE(analysis_of({Kind::kHeaps}, lost).wins ||
                 analysis_of({Kind::kHeaps, true}, lost).wins)
        << lost;
  }
}

TEST(NimFacts, CountingGames) {
  EXPECT_FALSE(analysis_of({Kind::kTwentyOne}, "").wins);
  EXPECT_EQ(best_position({Kind::kHundred}, "5"), "12");
  nim::Match three(nim::make_game({.kind = Kind::kTwentyOne, .players = 3}), {0},
                   nim::kPerfectLevel, 1);
  while (three.play_for_computer()) {
  }
  EXPECT_EQ(three.moves_played() % 3, 0);
  EXPECT_EQ(three.winning_seat(), 1);
}

TEST(NimFacts, NumbersOfSixtyFourBits) {
  constexpr Count kLargest = ~Count{0};
  const std::string largest = std::to_string(kLargest);
  EXPECT_EQ(best_position({Kind::kTake}, largest), std::to_string(kLargest - 3));
  EXPECT_EQ(best_position({Kind::kTake, true, kLargest}, largest), "1");
  EXPECT_EQ(best_position({Kind::kHeaps}, largest + " 1"), "1 1");
  EXPECT_EQ(best_position({Kind::kTwentyOne, false, kLargest, kLargest, 10}, "0"),
            std::to_string(kLargest - 1));
  const auto game = nim::make_game({Kind::kHeaps});
  EXPECT_THAT(nim::advice_text(*game, {kLargest, kLargest}), HasSubstr(std::string(64, '1')));
}

TEST(NimFacts, GrundyValues) {
  nim::GrundyValues values;
  const Count last = MISERE_SANITIZED ? 5000 : 1'000'000;
  values.extend_to(last);
  std::vector<Count> all;
  std::vector<Count> lost;
  for (Count heap = 0; heap <= last; ++heap) {
    all.push_back(values[heap]);
    if (all.back() == 0) lost.push_back(heap);
  }
  EXPECT_THAT(Heaps(all.begin(), all.begin() + 21),
              ElementsAre(0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0));
  EXPECT_THAT(Heaps(lost.begin(), lost.begin() + 12),
              ElementsAre(0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270));
  EXPECT_EQ(lost.back(), 1222);
  if (MISERE_SANITIZED) return;
  const auto largest = std::max_element(all.begin(), all.end());
  EXPECT_EQ(*largest, 231);
  EXPECT_EQ(largest - all.begin(), 763'622);
}

TEST(NimFacts, MisereGrundy) {
  const auto game = nim::make_game({Kind::kGrundy, true});
  for (Count heap = 0; heap <= (MISERE_SANITIZED ? 50 : 127); ++heap) {
    const bool lost = (heap >= 3 && heap <= 45 && heap % 3 == 0) || heap == 50 ||
                      (heap >= 94 && heap % 3 == 1 && heap != 97 && heap != 109);
    EXPECT_EQ(game->analyse({heap}).wins, !lost) << heap;
  }
}

TEST(NimFacts, Circle) {
  const auto row = [](std::size_t length) {
    return *analysis_of({Kind::kCircle}, std::string(length, '.') + '_').value;
  };
  const Heaps first_rows = {0, 1, 2, 3, 4, 1, 6, 3, 2, 1, 6, 7, 4, 5, 8, 1, 10};
  for (std::size_t length = 0; length < first_rows.size(); ++length)
    EXPECT_EQ(row(length), first_rows[length]);
  EXPECT_THAT((Heaps{row(100), row(1000), row(10'000)}), ElementsAre(16, 75, 41));
  for (int size = 1; size < 60; ++size)
    EXPECT_EQ(analysis_of({Kind::kCircle}, std::to_string(size)).wins, size <= 3);
  EXPECT_TRUE(analysis_of({Kind::kCircle}, "_.___..___").wins);
}

TEST(NimFacts, Candy) {
  const auto candies = [](const std::string& heaps) {
    return *analysis_of({Kind::kCandy}, heaps).candies;
  };
  EXPECT_THAT(candies("1 2 4 8"), ElementsAre(4, 11));
  EXPECT_THAT(candies("2 3 4 5"), ElementsAre(10, 4));
  EXPECT_THAT(candies("3 5 7"), ElementsAre(5, 10));
  EXPECT_THAT(candies("8 16 24"), ElementsAre(41, 7));
  EXPECT_THAT(candies("31 42 53"), ElementsAre(111, 15));
  EXPECT_THAT(candies("1 200 201"), ElementsAre(301, 101));
}

TEST(NimAdvice, ALostPositionLeavesTheMostRoomForError) {
  // Taking one counter would leave three winning answers among 15; this leaves one among 14.
  EXPECT_EQ(best_position({Kind::kHeaps}, "1 3 5 7"), "1 1 5 7");
  EXPECT_EQ(best_position({Kind::kTake}, "4"), "3");
}

TEST(NimInput, EverySeparatorMeansTheSame) {
  for (const char* text : {"3 5 7", "3,5,7", "3-5-7", "3, 5,\t7 "}) {
    EXPECT_THAT(*nim::make_game({Kind::kHeaps})->parse(text), ElementsAre(3, 5, 7)) << text;
  }
}

TEST(NimMatch, AnIllegalMoveSaysWhyAndChangesNothing) {
  const std::vector<std::tuple<Kind, std::string, Refusals>> cases = {
      {Kind::kHeaps,
       "3 0 7",
       {{"1 4", "take 1 to 3"},
        {"1 0", "take 1 to 3"},
        {"2 1", "heap 2 is empty"},
        {"4 1", "numbered 1 to 3"},
        {"2", "type the heap's number"},
        {"1 -1", "negative"}}},
      {Kind::kTake,
       "2",
       {{"3", "take 1 to 2"}, {"1.5", "not a whole number"}, {"", "type how many"}}},
      {Kind::kTwentyOne,
       "19",
       {{"22", "from 20 to 21"}, {"2", "from 20 to 21"}, {"+3", "from 20 to 21"}}},
      {Kind::kGrundy,
       "8 2",
       {{"4", "must be unequal"}, {"2 1", "must be unequal"}, {"1 8", "neither empty"}}},
      {Kind::kCircle,
       ".._....",
       {{"3", "no counter at place 3"},
        {"2-4", "neighbours"},
        {"4 6", "neighbours"},
        {"4 5 6 7", "at most 3"},
        {"8", "no counter"}}}};
  for (const auto& [kind, start, refusals] : cases) {
    const Heaps position = *nim::make_game({kind})->parse(start);
    nim::Match match(nim::make_game({kind}), position, 0, 1);
    for (const auto& [move, cause] : refusals)
      EXPECT_THAT(error_of(match.play(move)), HasSubstr(cause)) << move;
    EXPECT_EQ(match.position(), position);
  }
}

TEST(NimMatch, RingMovesGoRoundTheEnds) {
  for (const char* move : {"7 1 2", "1,2,7", "7-2"}) {
    nim::Match match(nim::make_game({Kind::kCircle}), Heaps(7, 1), 0, 1);
    EXPECT_EQ(*match.play(move), "take number 7 1 2");
    EXPECT_EQ(nim::ring_text(match.position()), "__...._");
  }
}

TEST(NimMatch, HigherLevelsFindTheWinMoreOften) {
  std::vector<int> found;
  for (const int level : {0, 10, nim::kPerfectLevel}) {
    found.push_back(0);
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      nim::Match match(nim::make_game({Kind::kHeaps}), {2, 3, 4}, level, seed);
      found.back() += *match.play_for_computer() == "take 3 from heap 3" ? 1 : 0;
    }
  }
  EXPECT_THAT(found,
              ElementsAre(::testing::Lt(50), AllOf(::testing::Gt(80), ::testing::Lt(140)), 200));
}

}  // namespace
}  // namespace misere::test
