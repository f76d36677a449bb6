#include "engine/eval/evaluate.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/solver/dfpn/dfpn_pool.hpp"
#include "engine/solver/distributed/search_store.hpp"
#include "engine/tablebase/verification.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/workspace.hpp"
#include "train/model.hpp"
#include "train/sample_file.hpp"

// These files were written by released versions. Never make them again: add new ones beside them.
namespace misere::test {
namespace {

std::string released_file(const std::string& name) {
  return source_path("tests/data/formats/" + name).string();
}

TEST(ReleasedFormats, NetworkVersion1EvaluatesAsItDid) {
  const auto network = Network::load(released_file("v1.nnue"));
  ASSERT_EQ(error_of(network), "no error");
  const auto score = [&](const std::string& rules, const std::string& fen) {
    return *static_evaluation(game_of(rules, fen).position(), **network);
  };
  EXPECT_EQ(score("antichess", ""), 52);
  EXPECT_EQ(score("antichess", "1n2k1nr/3p1ppp/4p3/8/8/1P2P3/3P1P1P/1N2K1N1 w"), 41);
  EXPECT_EQ(score("suicide", "8/3k1p2/8/2r4p/8/1P6/P3K3/7N b"), -15);
}

TEST(ReleasedFormats, SamplesVersion1) {
  std::vector<train::Sample> samples;
  const auto extent =
      train::read_batches(released_file("v1.samples"), [&](const train::Batch& batch) {
        samples.insert(samples.end(), batch.samples.begin(), batch.samples.end());
      });
  ASSERT_EQ(error_of(extent), "no error");
  EXPECT_FALSE(extent->is_cut);
  ASSERT_EQ(samples.size(), 269);
  EXPECT_EQ(samples[0].board().men(kBlack), 0xbfff200000000000U);
  EXPECT_EQ(samples[0].score(), 191);
}

TEST(ReleasedFormats, CheckpointVersion1) {
  const auto checkpoint = train::Checkpoint::load(released_file("v1.checkpoint"));
  ASSERT_EQ(error_of(checkpoint), "no error");
  EXPECT_EQ(checkpoint->epochs_done, 0);
  const train::Model expected = train::Model::of(**Network::load(released_file("v1.nnue")));
  ASSERT_EQ(checkpoint->model.weights.size(), expected.weights.size());
  for (std::size_t index = 0; index < expected.weights.size(); ++index)
    ASSERT_NEAR(checkpoint->model.weights[index], expected.weights[index], 0.5 / Network::kOne);
}

TEST(ReleasedFormats, NetworkVersion2EvaluatesAsItDid) {
  const auto network = Network::load(released_file("v2.nnue"));
  ASSERT_EQ(error_of(network), "no error");
  const auto score = [&](const std::string& rules, const std::string& fen) {
    return *static_evaluation(game_of(rules, fen).position(), **network);
  };
  EXPECT_EQ(score("antichess", ""), 63);
  EXPECT_EQ(score("antichess", "1n2k1nr/3p1ppp/4p3/8/8/1P2P3/3P1P1P/1N2K1N1 w"), -27);
  EXPECT_EQ(score("suicide", "8/3k1p2/8/2r4p/8/1P6/P3K3/7N b"), 52);
}

TEST(ReleasedFormats, ANetworkIsWrittenInItsOwnVersion) {
  for (const char* name : {"v1.nnue", "v2.nnue"}) {
    const auto network = *Network::load(released_file(name));
    const TemporaryFile copy(network->encode());
    EXPECT_EQ((*Network::load(copy.path()))->identity(), network->identity());
  }
}

TEST(ReleasedFormats, CostNetworkVersion1EstimatesAsItDid) {
  const auto costs = Network::load(released_file("v1.costs"), NetworkShape::Kind::kCost);
  ASSERT_EQ(error_of(costs), "no error");
  const GameRecord game = game_of("antichess");
  const auto pool = *solver::DfpnPool::create(game, {.costs = *costs}, 1, 1);
  const auto& start = std::get<LosingPosition>(game.position());
  // It was made of v2.nnue, whose score here is 63.
  EXPECT_NEAR(pool->log_cost(solver::Goal::of(start, kWhite)), 12 - 0.63, 0.015);
  EXPECT_NEAR(pool->log_cost(solver::Goal::of(start, kBlack)), 12 + 0.63, 0.015);
}

TEST(ReleasedFormats, CheckpointVersion2) {
  const auto checkpoint = train::Checkpoint::load(released_file("v2.checkpoint"));
  ASSERT_EQ(error_of(checkpoint), "no error");
  EXPECT_EQ(checkpoint->model.quantised().identity(),
            (*Network::load(released_file("v2.nnue")))->identity());
}

TEST(ReleasedFormats, TuningRunVersion1) {
  const TemporaryFile copy(read_file(released_file("v1.tune")));
  const Finished done = run_line("misere-train tune --nodes 10 --pairs 1 --network " +
                                 released_file("v1.nnue") + " --out " + copy.path());
  EXPECT_THAT(done.text(), StartsWith("After 2 pairs of games:\n  offer_cost = 7.3"));
}

// Between them they have a pawn, like men, and the same men on both sides.
TEST(ReleasedFormats, TablesVersion1) {
  const Result<std::vector<TableName>> names = list_tables(released_file("v1-tables"));
  ASSERT_THAT(*names, SizeIs(8));
  for (const TableName& name : *names) {
    EXPECT_EQ(error_of(verify_table(name, released_file("v1-tables"), 1)), "no error");
  }
}

TEST(ReleasedFormats, ProofVersion1) {
  const Result<Proof> proof = read_proof(released_file("v1.proof"));
  ASSERT_EQ(error_of(proof), "no error");
  EXPECT_EQ(fen_of(proof->game()), fen_of(game_of("antichess", "", "e2e4")));
  EXPECT_EQ(proof->winner(), kBlack);
  EXPECT_EQ(error_of(verify(*proof)), "no error");
}

TEST(ReleasedFormats, TreeVersion1) {
  const auto tree = OpeningTree::open(released_file("v1.tree"));
  ASSERT_EQ(error_of(tree), "no error");
  const GameRecord start = game_of("suicide");
  EXPECT_EQ((*tree)->answer(start).moves.at(0).score, 396);
  EXPECT_EQ(moves_text((*tree)->line_from(start)), "e2e3 e7e6");
}

TEST(ReleasedFormats, UnfinishedAnalysisVersion1) {
  const Workspace space;
  space.put(".misere-analyse-9a383ad861ec35ed", read_file(released_file("v1.analysis")));
  EXPECT_THAT(
      space.run("echo 1. g3 | misere analyse - --seconds 0.1 --json").lines,
      ElementsAre(
          StartsWith("Going on after"),
          HasSubstr(
              R"("score":8,"best":"e2e3","best_score":103,"line":["e2e3"],"judgement":"inaccuracy")")));
  EXPECT_THAT(space.new_files(), IsEmpty());
}

TEST(ReleasedFormats, SolverCheckpointVersion1) {
  const TemporaryFile copy(read_file(released_file("v1.solver-checkpoint")));
  const Solution solution = solved(
      game_of("antichess", "", "e2e4"),
      {.time = Milliseconds(0), .store = std::make_shared<solver::CheckpointFile>(copy.path())});
  EXPECT_EQ(solution.verdict, Verdict::kWon);
  EXPECT_GT(solution.resumed_nodes, 0);
}

}  // namespace
}  // namespace misere::test
