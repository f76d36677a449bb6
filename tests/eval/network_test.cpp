#include <set>

#include "engine/eval/chances.hpp"
#include "engine/eval/evaluate.hpp"
#include "engine/games/losing/movegen.hpp"
#include "engine/nnue/evaluation_cache.hpp"
#include "engine/nnue/evaluator.hpp"
#include "engine/platform/cpu.hpp"
#include "engine/platform/thread.hpp"
#include "engine/storage/bytes.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

const std::string kSmallNetwork = source_path("tests/data/formats/v1.nnue").string();

TEST(Network, UpdatingGivesWhatStartingAfreshGives) {
  Random random(4);
  Evaluator evaluator;
  const auto small = *Network::load(kSmallNetwork);
  int compared = 0;
  for (GameRecord game = game_of("suicide"); compared < 400; game.play(random_move(game, random))) {
    // Crowded boards have more inputs than fit, and sums that wrap round.
    while (game.outcome())
      game = game_of("suicide", random_losing_fen(2 + random.below(62), random));
    const Network& network = compared % 100 < 90 ? *Network::built_in() : *small;
    const Result<Score> fresh = static_evaluation(game.position(), network);
    if (!fresh || game.is_dead_draw()) continue;
    const auto& position = std::get<LosingPosition>(game.position());
    const LosingMoveGenerator generator(position);
    evaluator.use(network);
    ASSERT_EQ(
        evaluator.evaluate({position.board(), position.side_to_move(), generator.reach()}, true),
        *fresh)
        << fen_of(game);
    ++compared;
  }
}

// Small weights, or nearly every sum would be clipped.
Network random_network(NetworkShape shape, Random& random) {
  std::string bytes;
  for (std::size_t index = 0; index < shape.size(); ++index) {
    const int weight = static_cast<int>(random.below(11)) - 5;
    if (shape.version() > 1 && index < shape.heads()) {
      bytes += static_cast<char>(weight);
    } else {
      put(bytes, static_cast<std::int16_t>(weight * 40));
    }
  }
  return {shape, bytes};
}

TEST(Network, AWidthThatIsNoWholeVectorsEvaluatesAlikeOnEveryCpuPath) {
  Random random(9);
  for (const NetworkShape shape : {NetworkShape(48, 1), NetworkShape(16), NetworkShape(240)}) {
    const Network network = random_network(shape, random);
    const TemporaryFile file(network.encode());
    EXPECT_EQ((*Network::load(file.path()))->identity(), network.identity());
    std::set<std::string> results;
    for (const CpuPath path : supported_cpu_paths()) {
      // The first search leaves the built-in network's activations behind.
      const Finished done =
          run({"/usr/bin/env", "MISERE_CPU=" + std::string(cpu_path_name(path)),
               program_path("misere"), "--option", "OwnBook=false"},
              "go depth 1\nsetoption name EvalFile value " + file.path() + "\ngo depth 4\n");
      const std::string& last = done.lines.at(done.lines.size() - 2);
      ASSERT_THAT(last, StartsWith("info depth 4 "));
      results.insert(last.substr(0, last.find(" nps ")));
    }
    EXPECT_THAT(results, SizeIs(1)) << shape.width();
  }
}

TEST(Network, TheBuiltInOneIsUnderFourMegabytes) {
  const Network& network = *Network::built_in();
  EXPECT_LT(network.shape().input_count() * network.row_size() * sizeof(std::int16_t), 4'000'000);
}

// The bishop's way to h6 is shut only by the pawn, whose step to d4 is an offer.
TEST(Network, SeesThatAnOfferDiscoversACapture) {
  const Board board =
      std::get<LosingPosition>(game_of("antichess", "8/8/7p/2p5/8/8/3P4/2B5 w").position()).board();
  const Reach reach(board, kWhite);
  InputList on;
  Tactics(board, kWhite, reach).add_inputs<2>(on, false);
  const std::vector<int> found(on.begin(), on.end());
  EXPECT_THAT(found, Contains(inputs::kScreen(0, 0, true, inputs::kind(kPawn))));
  EXPECT_THAT(found, Contains(inputs::kDiscovery(0, true, false, false, false, false, 0)));
  EXPECT_THAT(found, Contains(inputs::kBestReply(0, inputs::kind(kPawn), 0, 0, 0, true)));
  EXPECT_THAT(found,
              Contains(inputs::kOpposition(inputs::kind(kBishop), inputs::kind(kPawn), 5, 12)));
}

TEST(Network, ABadEvalFileIsRefusedAndTheOldNetworkStays) {
  Program engine;
  const std::string built_in = engine.ask("eval", "Evaluation");
  const std::string small =
      engine.ask("setoption name EvalFile value " + kSmallNetwork + "\neval", "Eval");
  EXPECT_NE(small, built_in);

  const std::string sound = read_file(kSmallNetwork);
  std::string flipped = sound;
  flipped[sound.size() / 2] ^= 1;
  for (const auto& [content, cause] :
       Refusals{{sound.substr(0, sound.size() - 1), "is cut short"},
                {flipped, "is damaged"},
                {"", "is empty"},
                {read_file(source_path("tests/data/formats/v1.samples")), "is not a network"}}) {
    const TemporaryFile file(content);
    EXPECT_THAT(engine.ask("setoption name EvalFile value " + file.path(), "info string error"),
                AllOf(HasSubstr(file.path()), HasSubstr(cause)));
    EXPECT_EQ(engine.ask("eval", "Evaluation"), small);
  }
  EXPECT_THAT(engine.ask("setoption name EvalFile value /", "info"), HasSubstr("can't read '/'"));
  EXPECT_EQ(engine.ask("setoption name EvalFile value <empty>\neval", "Evaluation"), built_in);
  EXPECT_EQ(run({"misere", "--option", "EvalFile=missing.nnue"}).status, 2);
}

TEST(EvaluationCache, ThreadsFindEachOthersScoresAndNoneOfAnotherKey) {
  constexpr int kThreads = 3;
  constexpr int kKeys = 200'000;
  const auto key_of = [](int index) { return mix(static_cast<std::uint64_t>(index) + 1); };
  const auto score_at = [](int index) { return index % 4001 - 2000; };
  EvaluationCache cache(kThreads);
  std::atomic<int> wrong = 0;
  run_in_parallel(kThreads, [&](int thread) {
    for (int index = 0; index < kKeys; ++index) {
      if (index % kThreads == thread) cache.store(key_of(index), score_at(index));
      if (cache.find(key_of(index)).value_or(score_at(index)) != score_at(index)) ++wrong;
    }
  });
  EXPECT_EQ(wrong, 0);
  int kept = 0;
  for (int index = 0; index < kKeys; ++index) {
    kept += cache.find(key_of(index)) == score_at(index) ? 1 : 0;
    ASSERT_EQ(cache.find(key_of(kKeys + index)), std::nullopt);
  }
  // One thread's cache would have room for just over half.
  EXPECT_GT(kept, kKeys * 2 / 3);
}

TEST(Chances, AddUpAndGrowWithTheScore) {
  for (const char* fen : {"", "8/3k1p2/8/7p/8/1P6/P3K3/R7 w", "8/8/8/8/8/3k4/8/1R6 b"}) {
    const AnyPosition position = game_of("antichess", fen).position();
    int last_win = 0;
    for (Score score = -3000; score <= 3000; score += 100) {
      const Chances chances = *chances_of(score, position);
      EXPECT_GE(chances.draw, 0);
      EXPECT_GE(chances.win, std::exchange(last_win, chances.win));
      EXPECT_EQ(chances.loss, chances_of(-score, position)->win);
    }
    EXPECT_GT(last_win, 990);
  }
  EXPECT_FALSE(chances_of(10, game_of("pawnwar").position()));
}

TEST(Chances, AreShownOnlyWhenAskedFor) {
  const std::string go = "position fen 8/8/8/8/8/8/2k5/R7 w\ngo depth 3\n";
  EXPECT_THAT(run({"misere"}, go).text(), Not(HasSubstr(" wdl ")));
  EXPECT_THAT(run({"misere", "--option", "UCI_ShowWDL=true"}, go).text(),
              HasSubstr(" wdl 1000 0 0 "));
}

}  // namespace
}  // namespace misere::test
