#include <condition_variable>
#include <deque>
#include <set>
#include <thread>

#include "engine/book/proof_book.hpp"
#include "engine/book/study/pgn_export.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/solver/dfpn/dfpn_pool.hpp"
#include "engine/solver/distributed/search_store.hpp"
#include "engine/solver/distributed/worker.hpp"
#include "engine/solver/proofs/built_positions.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// A proof that solved() returns has been verified.
TEST(LosingSolver, ProvesThePublishedShortLines) {
  for (const char* line : {"e2e3 d7d5", "e2e3 d7d6", "e2e4", "d2d3", "d2d4"}) {
    const GameRecord game = game_of("antichess", "", line);
    const Solution solution = solved(game);
    ASSERT_EQ(solution.verdict, Verdict::kWon) << line;
    GameRecord played = game;
    for (const Move move : solution.line) played.play(move);
    EXPECT_EQ(played.outcome().value().winner, game.side_to_move()) << line;
    GameRecord next = game;
    next.play(solution.move);
    EXPECT_EQ(solved(next).verdict, Verdict::kLost) << line;
  }
}

TEST(LosingSolver, ProvesWinsUnderEveryRuleSet) {
  Random random(8);
  for (const std::string& rules : losing_rule_sets()) {
    int compared = 0;
    for (int tried = 0; compared < (MISERE_SANITIZED ? 2 : 10) && tried < 1000; ++tried) {
      GameRecord game = game_of(rules, random_losing_fen(5, random));
      const Score exact = minimax(game, 4);
      if (!is_decided(exact)) continue;
      ++compared;
      EXPECT_EQ(solved(game).verdict, is_win(exact) ? Verdict::kWon : Verdict::kLost)
          << rules << ' ' << fen_of(game);
    }
    EXPECT_GT(compared, 1) << rules;
  }
}

TEST(LosingSolver, NeverContradictsTheTables) {
  for (const std::string rules : {"antichess", "suicide"}) {
    const auto made = TestTables("--men 2 --variant " + rules);
    const auto tables = made.open();
    Random random(9);
    std::set<Verdict> seen;
    for (int tried = 0; tried < (MISERE_SANITIZED ? 10 : 100); ++tried) {
      const GameRecord game = game_of(rules, random_losing_fen(2, random));
      const int wdl = tables->wdl(std::get<LosingPosition>(game.position())).value();
      const auto expected = static_cast<Verdict>(wdl / 2);
      EXPECT_EQ(solved(game, {.nets_and_tables = {.tablebase = tables}}).verdict, expected)
          << fen_of(game);
      EXPECT_EQ(solved(game).verdict, expected) << rules << ' ' << fen_of(game);
      seen.insert(expected);
    }
    EXPECT_GE(seen.size(), MISERE_SANITIZED ? 2 : 3);
  }
}

TEST(LosingSolver, TheClockCanSpoilAWin) {
  const std::string offer = "8/8/8/8/6p1/8/8/5B2 w - - ";
  EXPECT_EQ(solved(game_of("antichess", offer + "98")).verdict, Verdict::kWon);
  EXPECT_EQ(solved(game_of("antichess", offer + "99")).verdict, Verdict::kDrawn);
  EXPECT_EQ(solved(game_of("antichess", offer + "100")).verdict, Verdict::kDrawn);
  // The rook needs all of 34 plies to be taken.
  const std::string chase = "8/8/8/8/8/3k4/8/1R6 b - - ";
  EXPECT_EQ(solved(game_of("antichess", chase + "90")).verdict, Verdict::kDrawn);
  if (MISERE_SANITIZED) return;
  const TestTables made("--material RvK");
  const SolveOptions with_tables{.nets_and_tables = {.tablebase = made.open()}};
  for (const SolveOptions& options : {SolveOptions(), with_tables}) {
    EXPECT_EQ(solved(game_of("antichess", chase + "0"), options).verdict, Verdict::kLost);
    EXPECT_EQ(solved(game_of("antichess", chase + "66"), options).verdict, Verdict::kDrawn);
  }
  EXPECT_EQ(solved(game_of("antichess", chase + "65"), with_tables).verdict, Verdict::kLost);
}

TEST(LosingSolver, AWinThatIsOnePlyTooSlowIsNone) {
  const TestTables made("--men 2");
  const auto tables = made.open();
  Random random(12);
  for (int tried = 0; tried < (MISERE_SANITIZED ? 3 : 100);) {
    auto setup = game_of("antichess", random_losing_fen(2, random)).setup();
    setup.halfmove_clock = 0;
    const auto position = std::get<LosingPosition>(GameRecord::start(setup, {})->position());
    const Result<TableMove> best = tables->best_move(position);
    if (!best || best->value.wdl == 0 || best->value.plies < 5 || best->value.plies > 14) continue;
    ++tried;
    setup.halfmove_clock = kFiftyMovePlies + 1 - best->value.plies;
    const GameRecord game = *GameRecord::start(setup, {});
    EXPECT_EQ(solve(game, {.hash_megabytes = 16})->verdict, Verdict::kDrawn) << fen_of(game);
  }
  // Here the search meets, with no plies left, positions that it has opened with some.
  if (MISERE_SANITIZED) return;
  const GameRecord late = game_of("antichess", "8/7r/8/8/3K4/8/8/8 b - - 68");
  EXPECT_EQ(solve(late, {.hash_megabytes = 64})->verdict, Verdict::kDrawn);
}

TEST(LosingSolver, ARepetitionOfTheGameCanSpoilAWin) {
  const Solution saved = solved(
      game_of("antichess", "8/8/8/8/3k4/8/8/R7 b", "d4d5 a1b1 d5d4 b1a1 d4e5 a1b1 e5d4 b1a1"));
  EXPECT_EQ(saved.verdict, Verdict::kDrawn);
  EXPECT_FALSE(saved.move);
  // Black can step into a position that has stood twice.
  const std::string twice = "d4d5 a1b1 d5d4 b1a1 d4d5 a1b1 d5e5 b1a1";
  const Solution held = solved(game_of("antichess", "8/8/8/8/3k4/8/8/R7 b", twice));
  EXPECT_EQ(held.verdict, Verdict::kDrawn);
  EXPECT_EQ(move_text(held.move), "e5d5");
}

TEST(LosingSolver, NoOldRepetitionHidesAWinFromTheSearch) {
  const Result<Solution> solution =
      solve(game_of("antichess", "8/8/8/7p/2P2P1P/P7/P3k3/1R6 w"), {.nodes = 20'000'000});
  EXPECT_EQ(solution->verdict, Verdict::kLost);
}

TEST(LosingSolver, NoOldRepetitionHidesAWinFromTheProof) {
  const GameRecord game = game_of("antichess", "", "d2d3");
  const auto pool = *solver::DfpnPool::create(game, {}, 64, 1);
  pool->expect(200'000);
  const solver::Goal goal = solver::Goal::of(game.losing(), kBlack);
  const solver::Goal won = solver::ForcedSequence(goal, spelt_move("g7g5")).goal;
  solver::NodeValue failure = solver::NodeValue::repeating();
  failure.work = 1e6F;
  pool->table().store(won.key(), won.plies_left, failure);
  const solver::NodeValue value =
      pool->settle(goal, 0, solver::Deadline::after(Milliseconds(200'000)));
  EXPECT_TRUE(value.is_proven());
  EXPECT_EQ(move_text(value.move), "g7g5");
}

TEST(LosingSolver, OutOfTimeIsUnknownWithAMove) {
  const Solution solution = solved(game_of("antichess"), {.time = Milliseconds(0)});
  EXPECT_EQ(solution.verdict, std::nullopt);
  EXPECT_THAT(moves_of(game_of("antichess")), Contains(move_text(solution.move)));
  EXPECT_FALSE(solution.proof);
}

TEST(LosingSolver, FindsEveryWinningMove) {
  Random random(10);
  const TestTables made("--men 2");
  const auto tables = made.open();
  int wins = 0;
  for (int tried = 0; tried < (MISERE_SANITIZED ? 6 : 30); ++tried) {
    const GameRecord game = game_of("antichess", random_losing_fen(2, random));
    const auto& position = std::get<LosingPosition>(game.position());
    std::vector<Move> expected;
    for (const Move move : legal_moves(position)) {
      if (tables->value_of_move(position, move)->wdl == TableValue::kWin) expected.push_back(move);
    }
    wins += static_cast<int>(expected.size());
    EXPECT_EQ(solved(game, {.find_all_wins = true}).winning_moves, expected) << fen_of(game);
  }
  EXPECT_GT(wins, 0);
}

const char* const kLongerWin = MISERE_SANITIZED ? "e2e4" : "e2e3 g7g6";

TEST(LosingSolver, ThreadsShareAProofInATinyTable) {
  const GameRecord game = game_of("antichess", "", kLongerWin);
  EXPECT_EQ(solved(game, {.hash_megabytes = 1, .threads = 3}).verdict, Verdict::kWon);
}

TEST(LosingSolver, EightThreadsAllWorkAndAgreeWithOne) {
  const GameRecord game = game_of("antichess", "", kLongerWin);
  std::mutex mutex;
  std::condition_variable arrival;
  std::set<std::thread::id> threads;
  const auto give_up = Clock::now() + std::chrono::seconds(30);
  const auto meet = [&](const solver::Goal& /*goal*/, float /*before*/, float /*after*/) {
    std::unique_lock lock(mutex);
    threads.insert(std::this_thread::get_id());
    arrival.notify_all();
    arrival.wait_until(lock, give_up, [&] { return threads.size() == 8; });
  };
  (*solver::DfpnPool::create(game_of("antichess"), {}, 1, 8))
      ->run({solver::Goal::of(game_of("antichess").losing(), kWhite)},
            {.expansions = 2000, .observe = meet});
  EXPECT_THAT(threads, SizeIs(8));

  EXPECT_EQ(solved(game, {.threads = 8}).verdict, Verdict::kWon);
  Random random(13);
  for (int tried = 0; tried < (MISERE_SANITIZED ? 3 : 20); ++tried) {
    const GameRecord ending = game_of("antichess", random_losing_fen(2, random));
    EXPECT_EQ(solved(ending, {.threads = 8}).verdict, solved(ending).verdict) << fen_of(ending);
  }
}

TEST(LosingSolver, ACheckpointSavesMostOfTheWorkBeforeIt) {
  const GameRecord game = game_of("antichess", "", "e2e3 g7g6");
  const TemporaryDirectory directory;
  SolveOptions options{.hash_megabytes = 16};
  const std::uint64_t whole = solve(game, options)->nodes;
  options.store = std::make_shared<solver::CheckpointFile>(directory.path_of("run"));
  options.nodes = whole * 2 / 3;
  const Solution first = *solve(game, options);
  ASSERT_EQ(first.verdict, std::nullopt);
  options.nodes.reset();
  const Solution rest = *solve(game, options);
  EXPECT_EQ(rest.verdict, Verdict::kWon);
  EXPECT_GE(rest.resumed_nodes, whole * 2 / 3);
  EXPECT_LT(rest.nodes, whole * 2 / 3);
}

// Machines that are only workers in this process.
class LocalCluster final : public solver::Cluster {
 public:
  explicit LocalCluster(const std::vector<GameRecord>& games) {
    for (const GameRecord& game : games)
      workers_.emplace_back(game, *solver::DfpnPool::create(game, {}, 4, 1));
  }

  int size() const override { return static_cast<int>(workers_.size()) + 1; }
  bool is_coordinator() const override { return true; }
  std::string ask(int machine, std::string_view request) override {
    return workers_[machine - 1].answer(request);
  }
  void serve(const Answerer& /*answer*/) override {}

 private:
  std::deque<solver::Worker> workers_;
};

TEST(LosingSolver, AClusterOfThreadsMergesOneProof) {
  const GameRecord game = game_of("antichess", "", kLongerWin);
  LocalCluster cluster({game, game});
  const Solution solution = solved(game, {.cluster = &cluster});
  EXPECT_EQ(solution.verdict, Verdict::kWon);
  EXPECT_GT(solution.traffic_bytes, 0);
}

TEST(LosingSolver, AMachineWithAnotherPositionIsNamed) {
  LocalCluster cluster({game_of("antichess", "", "a2a3")});
  EXPECT_THAT(error_of(solve(game_of("antichess"), {.hash_megabytes = 16, .cluster = &cluster})),
              StartsWith("rank 1: it was started with another position"));
}

// Returns the number of lines, each of which must end in the win.
int expect_whole_tree(const pgn::Line& line, GameRecord game, Color winner, bool has_all) {
  int lines = 1;
  for (const pgn::AnnotatedMove& each : line.moves) {
    if (has_all && game.side_to_move() != winner && &each != line.moves.data()) {
      EXPECT_EQ(each.variations.size() + 1, moves_of(game).size());
    }
    for (const pgn::Line& variation : each.variations)
      lines += expect_whole_tree(variation, game, winner, has_all);
    game.play(each.move);
  }
  EXPECT_EQ(game.outcome().value().winner, winner);
  return lines;
}

TEST(PgnExport, HasEveryDefenceToTheEndOrSaysWhereItTransposes) {
  const GameRecord game = game_of("antichess", "", "e2e4");
  const Proof proof = proof_of(game);
  const int all = expect_whole_tree(to_pgn(proof)->line, game, kBlack, true);
  const int fewer =
      expect_whole_tree(to_pgn(proof, {.moves_in_full = 0})->line, game, kBlack, false);
  EXPECT_GT(fewer, 1);
  EXPECT_LE(fewer, all);
  EXPECT_THAT(error_of(to_pgn(proof, {.moves = 50})), HasSubstr("limit of 50 moves"));
}

TEST(ProofPath, TheEngineWinsAProvenLineWithoutSearching) {
  const TemporaryFile file(encode_proof(proof_of(game_of("antichess", "", "e2e4"))));
  Random random(11);
  for (const std::string variant : {"antichess", "giveaway"}) {
    const auto session = session_of(variant + " ProofPath=" + file.path());
    for (int games = 0; games < 10; ++games) {
      GameRecord& game = session->game() = game_of(variant, fen_of(game_of("antichess")), "e2e4");
      while (!game.outcome()) {
        const SearchResult result = session->search({.nodes = 1});
        EXPECT_EQ(is_win(result.score) && result.nodes == 0, game.side_to_move() == kBlack);
        game.play(game.side_to_move() == kBlack ? result.best : random_move(game, random));
      }
      EXPECT_EQ(game.outcome()->winner, kBlack);
    }
  }
}

TEST(ProofPath, AvoidsAProvenLossAndMindsTheRulesAndTheClock) {
  const std::string offer = "8/8/8/8/6p1/8/8/5B2 w - - ";
  const TemporaryDirectory directory;
  ASSERT_TRUE(replace_file(directory.path_of("a.proof"),
                           encode_proof(proof_of(game_of("antichess", offer + "0")))));
  ASSERT_TRUE(replace_file(directory.path_of("b.proof"),
                           encode_proof(proof_of(game_of("antichess", "", "d2d4")))));
  const auto book = *ProofBook::open(directory.path());
  EXPECT_TRUE(book->find_win(game_of("antichess", offer + "98")));
  EXPECT_FALSE(book->find_win(game_of("antichess", offer + "99")));
  EXPECT_FALSE(book->find_win(game_of("suicide", offer + "0")));
  EXPECT_FALSE(book->find_win(game_of("antichess Promotion=file", offer + "0")));

  const auto session = session_of("antichess OwnBook=false ProofPath=" + directory.path());
  std::set<std::string> searched;
  session->search({.depth = 1, .search_moves = {spelt_move("d2d4"), spelt_move("e2e4")}},
                  [&](const SearchProgress& found) { searched.insert(move_text(found.line[0])); });
  EXPECT_THAT(searched, ElementsAre("e2e4"));
  // The solver builds on earlier proofs.
  const Solution known =
      solved(game_of("antichess", "", "d2d4"),
             {.time = Milliseconds(0), .nets_and_tables = session->nets_and_tables()});
  EXPECT_EQ(known.verdict, Verdict::kWon);
}

TEST(ProofPath, AFalseProofIsRefusedAndTheOldOnesStay) {
  Proof unproven(game_of("antichess"), kWhite);
  unproven.add({});
  const TemporaryFile bad(encode_proof(unproven));
  const TemporaryFile good(encode_proof(proof_of(game_of("antichess", "", "d2d4"))));
  const auto session = session_of("antichess ProofPath=" + good.path(), "", "d2d4");
  EXPECT_THAT(error_of(session->set_option("ProofPath", bad.path())),
              HasSubstr("is false at the root"));
  EXPECT_THAT(error_of(session->set_option("ProofPath", TemporaryDirectory().path())),
              HasSubstr("there is no .proof file"));
  EXPECT_TRUE(is_win(session->search({.nodes = 1}).score));
}

TEST(BuiltPositions, KeepsTheQuickestOfEveryKeyAsItGrows) {
  constexpr Proof::Node kCount = 20'000;
  solver::BuiltPositions built;
  EXPECT_FALSE(built.find(0));
  // These all belong in one shard's last slot, so they wrap round to the first, where 0 belongs.
  const std::array<Key, 4> crowded = {UINT64_MAX << 7, UINT64_MAX << 8, UINT64_MAX << 9, 0};
  const auto key_of = [&](Proof::Node node) {
    return node < crowded.size() ? crowded[node] : mix(node);
  };
  for (Proof::Node node = 0; node < kCount; ++node)
    built.keep_quicker(key_of(node), {node, kFiftyMovePlies});
  for (Proof::Node node = 0; node < kCount; ++node)
    ASSERT_EQ(built.find(key_of(node)).value().node, node);
  EXPECT_FALSE(built.find(key_of(kCount)));
  EXPECT_EQ(built.keep_quicker(0, {7, kFiftyMovePlies}).node, 3U);
  EXPECT_EQ(built.keep_quicker(0, {7, 0}).node, 7U);
  EXPECT_EQ(built.find(0).value().plies_to_reset, 0);
}

TEST(ProofNumberTable, TakesFromAnotherMachineOnlyWhatIsBetterKnown) {
  using solver::NodeValue;
  solver::ProofNumberTable theirs(*LargeMemory::allocate(1));
  solver::ProofNumberTable own(*LargeMemory::allocate(1));
  const std::vector<std::pair<NodeValue, NodeValue>> values = {
      {{{8, 1}, 64}, {{2, 1}, 4}},
      {{{8, 1}, 4}, {{2, 1}, 64}},
      {NodeValue::proven(3, 5), {{2, 1}, 64}},
      {{{8, 1}, 64}, NodeValue::proven(3, 5)},
      {NodeValue::repeating(), {{2, 1}, 1}}};
  std::string bytes;
  for (Key at = 0; at < values.size(); ++at) {
    theirs.store(mix(at + 1), kFiftyMovePlies, values[at].first);
    own.store(mix(at + 1), kFiftyMovePlies, values[at].second);
    theirs.put_entry(bytes, mix(at + 1));
  }
  ASSERT_TRUE(own.merge_entries(bytes));
  std::vector<float> proofs;
  for (Key at = 0; at < values.size(); ++at)
    proofs.push_back(own.find(mix(at + 1), kFiftyMovePlies).value().numbers.proof);
  EXPECT_THAT(proofs, ElementsAre(8, 2, 0, 0, 2));
  EXPECT_FALSE(own.merge_entries(bytes.substr(1)));
}

TEST(CostNetwork, KnowsWhoseWinIsCheap) {
  for (const std::string rules : {"antichess", "suicide"}) {
    const auto log_cost = [&](const std::string& moves, Color attacker) {
      const GameRecord game = game_of(rules, "", moves);
      return (*solver::DfpnPool::create(game, {}, 1, 1))
          ->log_cost(solver::Goal::of(std::get<LosingPosition>(game.position()), attacker));
    };
    EXPECT_LT(log_cost("e2e3 d7d5", kWhite) + 2, log_cost("e2e3 b7b6", kWhite)) << rules;
    EXPECT_LT(log_cost("d2d4", kBlack) + 5, log_cost("d2d4", kWhite)) << rules;
  }
}

}  // namespace
}  // namespace misere::test
