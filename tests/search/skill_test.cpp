#include <set>

#include "engine/notation/coordinates.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

constexpr int kSkillGames = 60;

// The share of games, with each colour in turn, that `challenger` wins. Without a session it moves
// at random.
double share_won(Session* challenger, Session& engine) {
  Random random(15);
  int wins = 0;
  for (int round = 0; round < kSkillGames; ++round) {
    const Color side = round % 2 == 0 ? kWhite : kBlack;
    GameRecord game = *set_up_game(engine.settings(), std::nullopt);
    while (!game.outcome()) {
      Session* mover = game.side_to_move() == side ? challenger : &engine;
      if (mover != nullptr) {
        EXPECT_TRUE(mover->set_option("Seed", std::to_string(round + 1)));
        mover->game() = game;
      }
      game.play(mover != nullptr ? mover->search({.nodes = 10'000}).best
                                 : random_move(game, random));
    }
    wins += game.outcome()->winner == side ? 1 : 0;
  }
  return static_cast<double>(wins) / kSkillGames;
}

class SkillLevels : public ::testing::TestWithParam<std::string> {
 protected:
  static std::unique_ptr<Session> at_level(int level) {
    return session_of(GetParam() + " SkillLevel=" + std::to_string(level));
  }
};

TEST_P(SkillLevels, EvenRandomMovesSometimesBeatTheLowestLevel) {
  const double share = share_won(nullptr, *at_level(0));
  EXPECT_GT(share, 0.05);
  EXPECT_LT(share, 0.6);
}

TEST_P(SkillLevels, AHighLevelBeatsTheLowest) {
  EXPECT_GT(share_won(at_level(17).get(), *at_level(0)), 0.75);
}

TEST_P(SkillLevels, MistakesFollowTheSeed) {
  const auto session = at_level(0);
  std::set<std::string> moves;
  for (int seed = 1; seed <= 20; ++seed) {
    ASSERT_TRUE(session->set_option("Seed", std::to_string(seed)));
    const Move move = session->search({}).best;
    EXPECT_EQ(session->search({}).best, move);
    moves.insert(move_text(move));
  }
  EXPECT_GT(moves.size(), 1);
}

std::unique_ptr<Session> rated(int elo, const std::string& more = "") {
  return session_of("antichess Hash=1 UCI_LimitStrength=true UCI_Elo=" + std::to_string(elo) +
                    more);
}

TEST(RatedStrength, FourHundredPointsWinNineGamesInTen) {
  for (const int elo : {600, 1400}) {
    const double share = share_won(rated(elo + 400).get(), *rated(elo));
    EXPECT_GT(share, 0.75) << elo;
  }
}

TEST(RatedStrength, NeedsItsSwitchAndIsTheSameWithAnyMachine) {
  const SearchResult alone = rated(2500, " Seed=1")->search({});
  const SearchResult helped =
      rated(2500, " Seed=1 Threads=4 SkillLevel=0")->search({.move_time = Milliseconds(1'000'000)});
  EXPECT_EQ(helped.nodes, alone.nodes);
  EXPECT_EQ(helped.best, alone.best);
  EXPECT_GT(rated(2900, " Seed=1")->search({}).nodes, alone.nodes);
  EXPECT_EQ(session_of("antichess OwnBook=false UCI_Elo=2000")->search({.nodes = 30'000}).nodes,
            30'000);
}

INSTANTIATE_TEST_SUITE_P(EveryGame, SkillLevels,
                         ::testing::Values("antichess", "pawnwar", "rabbit"));

}  // namespace
}  // namespace misere::test
