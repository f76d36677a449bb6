#include "engine/notation/coordinates.hpp"
#include "engine/solver/dfpn/attack_weights.hpp"
#include "engine/solver/dfpn/dfpn_pool.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

LosingPosition position_after(const std::string& moves) {
  return std::get<LosingPosition>(game_of("antichess", "", moves).position());
}

// Three first moves with equal numbers: one that wins, a poor one, and one that loses at once.
class WeighedAttacks : public testing::Test {
 protected:
  WeighedAttacks() {
    const auto root = solver::Goal::of(position_after(""), kWhite);
    for (const char* move : {"e2e3", "a2a3", "d2d4"})
      attacks_.emplace_back(root, spelt_move(move)).value = {{100, 100}, 5000};
  }

  std::vector<float> weigh() {
    weights_.weigh(attacks_, {});
    std::vector<float> weights;
    weights.reserve(attacks_.size());
    for (const solver::Child& attack : attacks_) weights.push_back(attack.weight);
    return weights;
  }

  std::vector<solver::Child> attacks_;
  solver::ProofNumberTable table_{*LargeMemory::allocate(1)};
  solver::Lookahead lookahead_{Network::built_in()};
  solver::AttackWeights weights_{table_, &lookahead_};
};

TEST_F(WeighedAttacks, TheBestScoreIsSearchedFirstDespiteAHigherProofNumber) {
  attacks_[0].value.numbers.proof = 101;
  const auto selected = [node = solver::AndOrNode{attacks_, true}] {
    return node.select(node.back_up().numbers, {}, [](const solver::Child&) { return 1.0; }).child;
  };
  EXPECT_EQ(selected(), &attacks_[1]);
  const std::vector<float> weights = weigh();
  EXPECT_EQ(selected(), attacks_.data());
  EXPECT_EQ(weights[0], 1);
  EXPECT_LT(weights[1], weights[2]);
}

TEST_F(WeighedAttacks, WeightsAreBackedUpByMinimaxWhereTheWorkIs) {
  const auto weight_at = [this](Key key) { return table_.find_weight(key).value().weight; };
  weights_.back_up(1, 15'000, {attacks_, true}, {});
  weights_.back_up(2, 15'000, {attacks_, false}, {});
  EXPECT_EQ(weight_at(1), weight_at(attacks_[0].goal.key()));
  EXPECT_EQ(weight_at(2), weight_at(attacks_[2].goal.key()));
  attacks_[0].value.work = 1000;
  attacks_[1].value.work = attacks_[2].value.work = 900;
  weights_.back_up(3, 2800, {attacks_, true}, {});
  EXPECT_FALSE(table_.find_weight(3));
}

TEST_F(WeighedAttacks, ALookaheadIsRepeatedOnlyAfterMuchMoreWork) {
  weigh();
  const std::uint64_t nodes = weights_.nodes();
  EXPECT_GE(nodes, 10'000);
  attacks_[1].value.work = attacks_[2].value.work = 10'000;
  weigh();
  EXPECT_EQ(weights_.nodes(), nodes);
  attacks_[1].value.work = 20'000;
  weigh();
  EXPECT_GE(weights_.nodes(), nodes + 20'000);
  EXPECT_FALSE(table_.find(attacks_[1].goal.key(), kFiftyMovePlies));
}

// A search for White's win from the start, where no move is forcing.
class QuietProof {
 public:
  explicit QuietProof(bool looks_ahead) {
    if (looks_ahead) pool_->go_on_after(UINT64_MAX);
    pool_->run({root_}, {12'000});
  }

  float work_on(const char* move) {
    return pool_->assess(solver::ForcedSequence(root_, spelt_move(move)).goal).work;
  }
  bool has_weighed_the_root() { return pool_->table().find_weight(root_.key()).has_value(); }

 private:
  solver::Goal root_ = solver::Goal::of(position_after(""), kWhite);
  std::unique_ptr<solver::DfpnPool> pool_ =
      *solver::DfpnPool::create(game_of("antichess"), {}, 16, 1, true);
};

TEST(Lookahead, DrawsDfpnAwayFromAPoorMoveButNotInAYoungProof) {
  QuietProof plain(false);
  QuietProof guided(true);
  EXPECT_FALSE(plain.has_weighed_the_root());
  EXPECT_TRUE(guided.has_weighed_the_root());
  // The proof numbers favour 1.Na3, which loses.
  EXPECT_LT(guided.work_on("b1a3"), 0.75 * plain.work_on("b1a3"));
}

TEST(Lookahead, SeesAWinAndEndsAtTheDeadline) {
  solver::Lookahead lookahead(Network::built_in());
  EXPECT_GT(lookahead.search(position_after("e2e3 d7d5"), 5000, {}), 300);
  const std::atomic<bool> stop = true;
  for (const solver::Deadline& deadline : {solver::Deadline{.stop = &stop}, {Clock::now()}})
    lookahead.search(position_after(""), 100'000'000, deadline);
  EXPECT_LT(lookahead.nodes(), 1'000'000);
}

}  // namespace
}  // namespace misere::test
