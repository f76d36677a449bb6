#include <csignal>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/eval/evaluate.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/output_file.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/workspace.hpp"
#include "train/cost_labeller.hpp"
#include "train/dataset.hpp"
#include "train/gradient.hpp"
#include "train/sample_file.hpp"
#include "train/self_play.hpp"
#include "train/spsa.hpp"
#include "train/tuning.hpp"
#include "train/win_model.hpp"

namespace misere::test {
namespace {

const std::string kFewSamples = source_path("tests/data/formats/v1.samples").string();

std::vector<train::Sample> samples_in(const std::string& path) {
  std::vector<train::Sample> samples;
  EXPECT_TRUE(train::read_batches(path, [&](const train::Batch& batch) {
    samples.insert(samples.end(), batch.samples.begin(), batch.samples.end());
  }));
  return samples;
}

Finished run_play(const std::string& path, const std::string& flags = "") {
  return run_line("misere-train play --nodes 10 --samples 1 --out " + path + ' ' + flags);
}

TEST(Training, ATinyNetworkLearnsFromSelfPlayAndThenPlays) {
  const TemporaryDirectory directory;
  const std::string samples = directory.path_of("games.samples");
  const std::string network = directory.path_of("tiny.nnue");
  ASSERT_EQ(run_play(samples, "--samples 15000").status, 0);
  const Finished trained =
      run_line("misere-train train --width 16 --epochs 3 --threads 2 --json --out " + network +
               ' ' + samples);
  ASSERT_THAT(trained.lines, SizeIs(4));
  const auto first = nlohmann::json::parse(trained.lines.front());
  const auto last = nlohmann::json::parse(trained.lines.back());
  EXPECT_LT(last["validation_loss"].get<double>(), 0.9 * first["validation_loss"].get<double>());
  EXPECT_THAT(run({"misere", "--option", "EvalFile=" + network}, "go depth 3\n").text(),
              HasSubstr("bestmove"));
  EXPECT_FALSE(std::filesystem::exists(network + ".checkpoint"));
}

// The trainer's expected result, with its sign, from its loss against a certain loss.
double trainers_expectation(const train::Model& model, const LosingPosition& position) {
  const train::Sample sample(position, -kProvenWin, Move{});
  // This seed leaves the board unturned.
  std::uint64_t seed = 0;
  while (Random(seed).below(Symmetry::kCount) != 0) ++seed;
  return std::sqrt(
      train::add_gradients<CpuPath::portable, train::Sample>(model, {&sample, 1}, seed, {}).sum);
}

TEST(Training, TheTrainerComputesWhatTheEngineDoesInEachPosition) {
  const train::Model model = train::Model::of(*Network::built_in());
  const Network network = model.quantised();
  const std::vector<train::Sample> samples = samples_in(kFewSamples);
  double largest_lead = 0;
  for (const train::Sample& stored : samples) {
    const LosingPosition position = LosingPosition::of(stored.board(), kWhite, {});
    const double expected = expected_result(*static_evaluation(position, network));
    // The engine rounds the heads' sums, and its score to a whole number.
    EXPECT_NEAR(trainers_expectation(model, position), expected, 0.004)
        << to_fen(position.to_setup());
    largest_lead = std::max(largest_lead, std::abs(expected - 0.5));
  }
  EXPECT_GT(largest_lead, 0.3);
}

template <class Labelled>
void expect_true_gradient(const train::Model& model, const std::vector<Labelled>& samples) {
  const NetworkShape shape = model.shape;
  std::vector<float> gradient(shape.size());
  train::add_gradients<CpuPath::portable, Labelled>(model, samples, 1, gradient);
  // An input's weight moves in whole steps, which now and then cross a kink.
  constexpr float kInputStep = 1.0F / (1 << Network::kInputPlaces);
  const std::vector<std::tuple<std::size_t, std::size_t, float>> layers = {
      {0, shape.input_row(inputs::kMan.end()), kInputStep},
      {shape.input_row(inputs::kMan.end()), shape.input_row(inputs::kCountInVersion1), kInputStep},
      {shape.input_row(inputs::kCountInVersion1), shape.heads(), kInputStep},
      {shape.heads(), shape.unit_biases(0), 0.002F},
      {shape.unit_biases(0), shape.output_row(0), 0.002F},
      {shape.output_row(0), shape.output_bias(0), 0.002F},
      {shape.output_bias(0), shape.size(), 0.002F}};
  for (const auto& [first, end, step] : layers) {
    const auto steepest =
        std::max_element(&gradient[first], gradient.data() + end,
                         [](float a, float b) { return std::abs(a) < std::abs(b); }) -
        gradient.data();
    const auto loss_at = [&](float change) {
      train::Model moved = model;
      moved.weights[steepest] += change;
      moved.round_inputs();
      return train::add_gradients<CpuPath::portable, Labelled>(moved, samples, 1, {}).objective;
    };
    const double slope = (loss_at(step) - loss_at(-step)) / (2 * step);
    EXPECT_GT(std::abs(slope), 0.1) << first;
    EXPECT_NEAR(gradient[steepest], slope, std::abs(slope) * (step == kInputStep ? 0.15 : 0.02))
        << first;
  }
}

TEST(Training, TheGradientIsTheSlopeOfTheLoss) {
  const std::vector<train::Sample> samples = samples_in(kFewSamples);
  const train::Model model =
      train::Model::of(**Network::load(source_path("tests/data/formats/v2.nnue").string()));
  expect_true_gradient(model, samples);
  std::vector<train::CostSample> costs;
  costs.reserve(samples.size());
  for (const train::Sample& sample : samples)
    costs.push_back({sample, sample.men() % NetworkShape::kCostHeadSets,
                     static_cast<float>(costs.size() % 12)});
  expect_true_gradient(model.for_costs(), costs);
}

TEST(Training, ATinyCostNetworkLearnsToSolveInFewerNodes) {
  const TemporaryDirectory directory;
  const std::string untrained = source_path("tests/data/formats/v1.costs").string();
  const std::string trained = directory.path_of("costs.nnue");
  ASSERT_THAT(run_line("misere-train costs --rounds 12 --labels 2000 --network " + untrained +
                       " --out " + trained + ' ' + kFewSamples)
                  .lines,
              SizeIs(12));
  EXPECT_FALSE(std::filesystem::exists(trained + ".checkpoint"));
  const auto nodes_with = [](const std::string& costs) {
    int nodes = 0;
    for (const char* move : {"d2d4", "e2e4", "d2d3"}) {
      const auto answer = nlohmann::json::parse(
          run_line("misere solve --json --option OwnBook=false --option CostFile=" + costs +
                   " --moves " + move)
              .text());
      EXPECT_EQ(answer["result"], "win") << move;
      nodes += answer["nodes"].get<int>();
    }
    return nodes;
  };
  EXPECT_LT(nodes_with(trained), nodes_with(untrained) * 2 / 3);
}

TEST(Training, OnlyAHardSolveGivesMoreStarts) {
  auto labeller = *train::CostLabeller::create({});
  const auto starts_after = [&labeller](const std::string& moves) {
    const auto position = std::get<LosingPosition>(game_of("antichess", "", moves).position());
    return *labeller.starts_below({position, 1, Move()}, 1000);
  };
  EXPECT_THAT(starts_after("e2e3 d7d5"), IsEmpty());
  std::size_t starts = 0;
  for (const char* reply : {"b7b6", "g8h6", "e7e6", "b8c6", "a7a5"})
    starts += starts_after(std::string("e2e3 ") + reply).size();
  EXPECT_GT(starts, 5);
}

TEST(Training, WideningChangesNoEvaluation) {
  const auto narrow = *Network::load(source_path("tests/data/formats/v2.nnue").string());
  const Network wide = train::Model::of(*narrow).widened(48).quantised();
  for (const train::Sample& sample : samples_in(kFewSamples)) {
    const LosingPosition position = LosingPosition::of(sample.board(), kWhite, {});
    ASSERT_NEAR(*static_evaluation(position, wide), *static_evaluation(position, *narrow), 3);
  }
}

TEST(Training, ADatasetLargerThanItsMemoryGivesEachPositionOnce) {
  const TemporaryDirectory directory;
  const std::string path = directory.path_of("games.samples");
  ASSERT_EQ(run_play(path, "--samples 3000").status, 0);
  std::set<Key> positions;
  for (const train::Sample& sample : samples_in(path)) positions.insert(sample.key());
  const auto data = train::Dataset::open({path, path}, {.keys = 700, .shuffled_samples = 500});
  ASSERT_EQ(error_of(data), "no error");
  EXPECT_EQ(data->fingerprint(), train::Dataset::open({path})->fingerprint());
  std::multiset<Key> given;
  std::vector<std::size_t> sizes;
  Random random(1);
  ASSERT_TRUE(data->shuffle(random, 64, [&](std::span<const train::Sample> batch) {
    for (const train::Sample& sample : batch) given.insert(sample.key());
    sizes.push_back(batch.size());
    return true;
  }));
  EXPECT_EQ(sizes.size(), (data->training_size() + 63) / 64);
  for (const train::Sample& sample : data->validation()) given.insert(sample.key());
  EXPECT_TRUE(std::equal(given.begin(), given.end(), positions.begin(), positions.end()));
}

TEST(Tuning, FindsTheBestValueThroughNoise) {
  constexpr std::uint64_t kPairs = 5000;
  constexpr int kBest = 110;
  Random random(1);
  train::Shifts shifts;
  while (shifts.pairs < kPairs) {
    const train::Trial trial(shifts, kPairs, random);
    const auto error = [](const losing::Parameters& each) {
      return std::abs(each.reduction_growth - kBest);
    };
    const int edge = error(trial.second()) - error(trial.first());
    shifts.add(trial.shifts(random.below(100) < 50 + edge ? 2 : -2));
  }
  const auto is_tuned = [](const train::Tunable& each) { return each.name == "reduction_growth"; };
  const auto all = train::tunables();
  ASSERT_LT(losing::Parameters().reduction_growth, kBest - 20);
  EXPECT_NEAR(shifts.value(std::find_if(all.begin(), all.end(), is_tuned) - all.begin()), kBest, 6);
}

TEST(Tuning, ResumesAfterACutAndAddsUpItsRanks) {
  const TemporaryDirectory directory;
  const std::string path = directory.path_of("run.tune");
  const auto tune = [&](const std::string& rank, const std::string& flags) {
    return run_line("/usr/bin/env " + rank + ' ' + program_path("misere-train") +
                    " tune --nodes 20 --json --out " + path + ' ' + flags);
  };
  const Finished straight = tune("A=0", "--pairs 6");
  const std::string whole = read_file(path);
  ASSERT_TRUE(replace_file(path, whole.substr(0, whole.size() / 2 + 9)));
  EXPECT_EQ(tune("A=0", "--pairs 6").lines, straight.lines);
  EXPECT_TRUE(read_file(path) ==
              whole.substr(0, whole.size() / 2 + 9) + whole.substr(whole.size() / 2));

  EXPECT_THAT(tune("OMPI_COMM_WORLD_RANK=1", "--pairs 8 --threads 2").lines, IsEmpty());
  EXPECT_EQ(read_file(directory.path_of("run.1.tune")).size(), whole.size() / 3);
  EXPECT_THAT(tune("A=0", "--pairs 1").text(), HasSubstr("{\"pairs\":8,"));
  EXPECT_THAT(tune("A=0", "--nodes 30").text(), HasSubstr("is from a run with other nodes"));
}

TEST(Tuning, GoesOnFromTheValuesOfAnotherRelease) {
  std::string content;
  put(content, std::uint64_t{20});
  for (const std::string_view name :
       {"a_parameter_that_is_gone", "offer_bonus", "lopsided_surcharge"}) {
    put(content, static_cast<std::uint32_t>(checksum(name)));
    put(content, std::int32_t{3000});
    put(content, 0.5F);
  }
  const TemporaryFile file(seal(train::kTuningFormat, {}, content));
  const std::string command = "misere-train tune --nodes 20 --out " + file.path();
  EXPECT_THAT(run_line(command + " --pairs 1").text(),
              AllOf(HasSubstr("offer_bonus = 3000.5 "), HasSubstr("lopsided_reduction = 8.0 ")));
  ASSERT_EQ(run_line(command + " --pairs 2").status, 0);
  EXPECT_THAT(run_line(command + " --pairs 1").text(),
              MatchesRegex(".*offer_bonus = [23][0-9]{3}.*"));
}

TEST(Training, SelfPlayResumesAfterACutAndRefusesDamage) {
  const TemporaryDirectory directory;
  const std::string path = directory.path_of("games.samples");
  ASSERT_EQ(run_play(path).status, 0);
  const std::string first_batch = read_file(path);
  const std::string more = "--samples " + std::to_string(samples_in(path).size() + 1);
  ASSERT_EQ(run_play(path, more).status, 0);
  const std::string whole = read_file(path);
  const std::size_t samples = samples_in(path).size();
  for (const std::size_t kept : {first_batch.size() + 5, whole.size() - 1}) {
    ASSERT_TRUE(replace_file(path, whole.substr(0, kept)));
    EXPECT_EQ(run_play(path, more).status, 0);
    EXPECT_THAT(read_file(path), StartsWith(whole.substr(0, kept)));
    EXPECT_THAT(samples_in(path), SizeIs(samples));
  }
  for (const std::string& content :
       {std::string(whole).replace(14, 1, "?"), std::string("notes")}) {
    ASSERT_TRUE(replace_file(path, content));
    EXPECT_THAT(run_play(path, more).text(), HasSubstr(path + "' is "));
    EXPECT_TRUE(read_file(path) == content);
  }
}

TEST(Training, EachRankPlaysItsOwnGamesIntoItsOwnFile) {
  const TemporaryDirectory directory;
  for (const char* rank : {"OMPI_COMM_WORLD_RANK=0", "SLURM_PROCID=1"}) {
    EXPECT_EQ(run({"/usr/bin/env", rank, program_path("misere-train"), "play", "--nodes", "10",
                   "--samples", "1", "--out", directory.path_of("games.samples")})
                  .status,
              0);
  }
  EXPECT_TRUE(read_file(directory.path_of("games.0.samples")) !=
              read_file(directory.path_of("games.1.samples")));
}

TEST(Training, SelfPlayTakesItsEndingsFromTheTables) {
  const TestTables made("--men 3");
  const auto tables = made.open();
  const std::string path = made.path_of("games.samples");
  ASSERT_EQ(run_play(path, "--samples 4000 --tables " + made.directory()).status, 0);
  int endings = 0;
  for (const train::Sample& sample : samples_in(path)) {
    const std::optional<int> wdl = tables->wdl(LosingPosition::of(sample.board(), kWhite, {}));
    if (!wdl) continue;
    ++endings;
    EXPECT_EQ(std::clamp(sample.score(), -2, 2), *wdl);
    EXPECT_NEAR(sample.td_return(), expected_result(sample.score()), 0.001);
  }
  EXPECT_GT(endings, 3);
}

TEST(Training, SelfPlayTakesBackTheBlundersThatDecideWholeGames) {
  // Of the positions that look won and whose game has an end, the share that is lost.
  const auto upsets = [](bool has_whole_games) {
    const auto search = QuickSearch::create({Network::built_in()}, 10);
    double leads = 0;
    double losses = 0;
    for (const train::Sample& sample : train::play_games(**search, 200, {}, has_whole_games, 1)) {
      if (sample.result() == train::GameResult::kUnknown || sample.score() < 100) continue;
      ++leads;
      losses += sample.result() == train::GameResult::kLost ? 1 : 0;
    }
    EXPECT_GT(leads, 300);
    return losses / leads;
  };
  EXPECT_LT(upsets(false), upsets(true) * 2 / 3);
}

TEST(Training, OpeningsFromTheTreeAreVariedAndFavourItsBestMoves) {
  const auto search = QuickSearch::create({Network::built_in()}, 10);
  Random random(1);
  std::set<Key> positions;
  int with_e3 = 0;
  for (int opening = 0; opening < 400; ++opening) {
    const GameRecord game = train::opening_from(OpeningTree::built_in(), **search, 250, random);
    EXPECT_GT(game.moves().size(), 3);
    positions.insert(game.losing().key());
    with_e3 += moves_text(game.moves()).starts_with("e2e3") ? 1 : 0;
  }
  EXPECT_GT(positions.size(), 360);
  EXPECT_GT(with_e3, 40);  // twice its share among the 20 first moves
}

TEST(Training, AProjectsProvenPositionsGetTheirResults) {
  const Workspace space;
  const Finished done = space.run(
      "misere solve --project p --moves '1. e3 g6' --hash 16 --option OwnBook=false && "
      "misere-train solved p --out solved");
  ASSERT_EQ(done.status, 0) << done.text();
  const auto search = QuickSearch::create({Network::built_in()}, 1000);
  std::set<train::GameResult> results;
  const std::vector<train::Sample> samples = samples_in(space.path_of("solved"));
  for (const train::Sample& sample : std::span(samples).first(samples.size() / 8)) {
    const LosingPosition position = LosingPosition::of(sample.board(), kWhite, {});
    const Score found = (*search)->search(position, std::array{position.key()}).score;
    if (!is_certain(found)) continue;
    EXPECT_EQ(sample.td_return(), found > 0 ? 1 : 0) << to_fen(position.to_setup());
    results.insert(sample.result());
  }
  EXPECT_THAT(results, ElementsAre(train::GameResult::kLost, train::GameResult::kWon));
}

TEST(Training, AKilledRunEndsWithTheSameNetwork) {
  const TemporaryDirectory directory;
  const auto command = [&](const std::string& name, const char* seed = "1") {
    return Lines{"misere-train", "train",
                 "--width",      "16",
                 "--epochs",     MISERE_SANITIZED ? "8" : "60",
                 "--seed",       seed,
                 "--out",        directory.path_of(name),
                 kFewSamples};
  };
  Program killed(command("resumed"));
  killed.read_until("Epoch 1");
  kill(killed.id(), SIGKILL);
  killed.wait();
  EXPECT_THAT(run(command("resumed", "2")).text(), HasSubstr("other samples or settings"));
  EXPECT_THAT(run(command("resumed")).lines.front(),
              AllOf(StartsWith("Epoch"), Not(StartsWith("Epoch 0"))));
  ASSERT_EQ(run(command("straight")).status, 0);
  EXPECT_TRUE(read_file(directory.path_of("resumed")) == read_file(directory.path_of("straight")));
}

TEST(Training, AGenerationPromotesOnlyAWinner) {
  const TemporaryDirectory directory;
  const std::string generation =
      "misere-train generation --network new --width 16 --samples 3000 --nodes 20 --epochs 2 "
      "--test-nodes 20 --threads 2 --dir " +
      directory.path();
  EXPECT_THAT(run_line(generation).lines.back(), StartsWith("Generation 1 replaces"));
  const std::string best = read_file(directory.path_of("best.nnue"));
  EXPECT_TRUE(best == read_file(directory.path_of("001.nnue")));
  // Two games can't decide the test.
  EXPECT_THAT(run_line(generation + " --games 2 --samples 1 --epochs 1").lines.back(),
              StartsWith("Generation 2 does not"));
  EXPECT_TRUE(best == read_file(directory.path_of("best.nnue")));
  EXPECT_FALSE(std::filesystem::exists(directory.path_of("best.nnue.bak")));
  // A network that the user has put there exists nowhere else.
  const std::string own = train::Model::untrained(NetworkShape(32)).quantised().encode();
  ASSERT_TRUE(replace_file(directory.path_of("best.nnue"), own));
  ASSERT_TRUE(replace_file(directory.path_of("003.nnue"), best));
  EXPECT_THAT(run_line(generation).lines.back(), StartsWith("Generation 3 replaces"));
  EXPECT_TRUE(own == read_file(directory.path_of("best.nnue.bak")));
}

TEST(Training, TheWinModelIsRecoveredFromResults) {
  const WinModel truth{150, 90};
  const LosingPosition position = std::get<LosingPosition>(game_of("antichess").position());
  Random random(2);
  std::vector<train::Sample> samples;
  while (samples.size() < 20'000) {
    const Score score = 20 * random.below(51) - 500;
    const double luck = random.below(10'000) / 10'000.0;
    const auto unwon =
        luck > 1 - truth.chance(-score) ? train::GameResult::kLost : train::GameResult::kDrawn;
    samples.emplace_back(position, score, Move{})
        .set_sequel(0, luck < truth.chance(score) ? train::GameResult::kWon : unwon);
  }
  const WinModel fitted = train::fit_win_model(samples, NetworkShape::phase_of(32)).model;
  EXPECT_NEAR(fitted.even_score, truth.even_score, 8);
  EXPECT_NEAR(fitted.spread, truth.spread, 8);
}

TEST(Training, BadUsageIsRefusedAndWritesNothing) {
  const TemporaryDirectory directory;
  const std::string out = " --out " + directory.path_of("out");
  const Refusals refusals = {
      {"", "choose a subcommand"},
      {"play", "--out is missing"},
      {"play --nodes 0" + out, "--nodes"},
      {"play --tables nowhere" + out, "'nowhere'"},
      {"solved" + out, "at least one project"},
      {"solved " + kFewSamples + out, "is not a solver's checkpoint"},
      {"train" + out, "at least one file"},
      {"train missing.samples" + out, "'missing.samples'"},
      {"train --network built-in --width 16 " + kFewSamples + out, "narrower"},
      {"train --width 20 " + kFewSamples + out, "multiple of 16"},
      {"train " + kFewSamples + " --out " + kFewSamples, "which this command reads"},
      {"test --network " + kFewSamples, "is not a network"},
      {"generation --epochs x --dir " + directory.path_of("run"), "--epochs"}};
  for (const auto& [words, cause] : refusals) {
    const Finished refused = run_line("misere-train " + words);
    EXPECT_THAT(refused.text(), HasSubstr(cause));
    EXPECT_EQ(refused.status, 2);
  }
  EXPECT_TRUE(std::filesystem::is_empty(directory.path()));
}

}  // namespace
}  // namespace misere::test
