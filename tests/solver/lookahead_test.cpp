#include "engine/search/losing/lookahead.hpp"

#include <map>

#include "engine/solver/losing/attack_weights.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

LosingPosition position_after(const std::string& moves) {
  return std::get<LosingPosition>(game_of("antichess", "", moves).position());
}

// Three first moves with equal numbers, and a lookahead that likes them in their order.
class WeighedAttacks : public testing::Test {
 protected:
  WeighedAttacks() {
    const auto root = solver::Goal::of(position_after(""), kWhite);
    const MoveList moves = legal_moves(root.position);
    for (const Score score : {300, 0, -200}) {
      solver::Child& attack = attacks_.emplace_back(root, moves[static_cast<int>(attacks_.size())]);
      attack.value = {{100, 100}, 5000};
      scores_[attack.goal.position.key()] = -score;
    }
  }

  std::vector<float> weights_at(std::uint64_t expanded) {
    weights_.weigh(attacks_, expanded, {});
    std::vector<float> weights;
    weights.reserve(attacks_.size());
    for (const solver::Child& attack : attacks_) weights.push_back(attack.weight);
    return weights;
  }

  static constexpr std::uint64_t kLate = solver::kExpansionsBeforeLookahead;

  std::vector<solver::Child> attacks_;
  std::map<Key, Score> scores_;
  solver::ProofNumberTable table_{*LargeMemory::allocate(1)};
  solver::AttackWeights weights_{
      table_, [this](const LosingPosition& position, std::uint64_t nodes, const solver::Deadline&) {
        return solver::LookaheadResult{scores_.at(position.key()), nodes};
      }};
};

TEST_F(WeighedAttacks, TheBestScoreIsSearchedFirstDespiteAHigherProofNumber) {
  attacks_[0].value.numbers.proof = 200;
  const auto selected = [this](std::uint64_t expanded) {
    weights_at(expanded);
    const solver::AndOrNode node{attacks_, true};
    return node.select(node.back_up().numbers, {}, [](const solver::Child&) { return 1.0; }).child;
  };
  EXPECT_EQ(selected(0), &attacks_[1]);
  EXPECT_EQ(selected(kLate), attacks_.data());
  const std::vector<float> weights = weights_at(kLate);
  EXPECT_EQ(weights[0], 1);
  EXPECT_LT(weights[1], weights[2]);
}

TEST_F(WeighedAttacks, ThePlainNumbersKeepATurnOfEachCycle) {
  std::uint64_t plain = 0;
  for (std::uint64_t turn = 0; turn < 2 * solver::kTurnsOfACycle; ++turn)
    plain += weights_at(kLate + turn * solver::kExpansionsOfATurn)[2] == 1 ? 1 : 0;
  EXPECT_EQ(plain, 2);
}

TEST_F(WeighedAttacks, ALookaheadIsRepeatedOnlyAfterMuchMoreWork) {
  weights_at(kLate);
  EXPECT_EQ(weights_.nodes(), 15'000);
  attacks_[1].value.work = attacks_[2].value.work = 10'000;
  weights_at(kLate);
  EXPECT_EQ(weights_.nodes(), 15'000);
  attacks_[1].value.work = 1e6F;
  weights_at(kLate);
  EXPECT_EQ(weights_.nodes(), 35'000);
  EXPECT_FALSE(table_.find(attacks_[1].goal.key(), kFiftyMovePlies));
}

TEST(Lookahead, SeesAWinAndEndsAtTheDeadline) {
  const solver::Lookahead lookahead = lookaheads_with(Network::built_in())();
  EXPECT_GT(lookahead(position_after("e2e3 d7d5"), 5000, {}).score, 300);
  const std::atomic<bool> stop = true;
  for (const solver::Deadline& deadline : {solver::Deadline{.stop = &stop}, {Clock::now()}})
    EXPECT_LT(lookahead(position_after(""), 100'000'000, deadline).nodes, 1'000'000);
}

}  // namespace
}  // namespace misere::test
