#include "engine/book/proof_book.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/project/collector.hpp"
#include "engine/project/jobs.hpp"
#include "engine/project/project_verifier.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

const std::string kLineOfAProject = MISERE_SANITIZED ? "e2e4" : "e2e3 g7g6";
// A tiny proof is hardly found more slowly than it is written.
constexpr std::uint64_t kLeastSavingOfTheTop = MISERE_SANITIZED ? 1 : 2;
// So that a small proof has many parts.
constexpr solver::PartSizes kSmallParts{20, 400};

class TestProject {
 public:
  explicit TestProject(const GameRecord& game) {
    EXPECT_EQ(error_of(Project::create(directory_.path(), game)), "no error");
  }
  explicit TestProject(const std::string& moves) : TestProject(game_of("antichess", "", moves)) {}

  const std::string& folder() const { return directory_.path(); }
  Project open() const { return *Project::open(folder()); }
  solver::SavedSearch search() const {
    return *solver::SavedSearch::open(*open().read(), {}, *PartFolder::open(folder()));
  }
  std::vector<std::string> parts() const { return *paths_in(PartFolder::path_in(folder())); }
  std::uint64_t nodes() const { return open().read()->effort.nodes; }
  bool is_finished() const { return open().root_among(*open().claims()) != nullptr; }
  Result<ProjectReport> verified(const Tablebase* tables = nullptr) const {
    return verify(open(), {tables, 2});
  }

  Solution run(SolveOptions options = {}) const {
    options.hash_megabytes = 16;
    options.store = std::make_shared<ProjectStore>(open(), kSmallParts);
    Solution solution = *solve(open().game(), options);
    EXPECT_EQ(error_of(solution.save_status), "no error");
    return solution;
  }

  std::vector<solver::Checkpoint> jobs(std::size_t count) const {
    std::vector<solver::Checkpoint> made;
    EXPECT_TRUE(make_jobs(search(), count, [&made](const solver::Checkpoint& job) {
      made.push_back(*solver::Checkpoint::decode(job.encode(), "job"));
      return Status();
    }));
    return made;
  }

  // Gives the first refusal.
  std::string collect(const Strings& results) const {
    const auto collector =
        Collector::open(open(), {.hash_megabytes = 16, .threads = 2}, kSmallParts);
    std::string first = "no error";
    for (const std::string& bytes : results) {
      const TemporaryFile file(bytes);
      const std::string problem = error_of((*collector)->take(file.path()));
      if (first == "no error") first = problem;
    }
    EXPECT_EQ(error_of((*collector)->finish()), "no error");
    return first;
  }

 private:
  TemporaryDirectory directory_;
};

std::string result_of_job(const solver::Checkpoint& job, std::uint64_t nodes) {
  std::string bytes;
  const auto write = [&bytes](std::string_view piece) { bytes += piece; };
  const auto store = std::make_shared<JobStore>(job, write, kSmallParts);
  EXPECT_TRUE(solve(job.game, {.hash_megabytes = 16, .nodes = nodes, .store = store})->save_status);
  return bytes;
}

TEST(Projects, ShortRunsAddUpToAProofInParts) {
  const GameRecord game = game_of("antichess", "", kLineOfAProject);
  const std::uint64_t whole = solve(game, {.hash_megabytes = 16})->nodes;
  const TestProject project(game);
  std::uint64_t nodes = project.run({.nodes = whole / 4}).nodes;
  ASSERT_FALSE(project.is_finished());
  EXPECT_FALSE(project.verified()->root);
  for (int runs = 1; !project.is_finished(); ++runs) {
    ASSERT_LT(runs, 20);
    const Solution solution = project.run({.nodes = whole / 4});
    EXPECT_EQ(solution.resumed_nodes, nodes);
    nodes += solution.nodes;
  }
  EXPECT_EQ(project.nodes(), nodes);
  const Result<ProjectReport> report = project.verified();
  ASSERT_EQ(error_of(report), "no error");
  EXPECT_EQ(report->root.value().winner, game.side_to_move());
  EXPECT_GT(report->parts.size(), 3);
  for (const std::string& path : project.parts())
    EXPECT_LE(Part::read(path)->proof.size(), kSmallParts.most_positions + 1);

  // The whole proof follows the parts, with no new search.
  const Solution spelt = project.run({.wants_proof = true});
  ASSERT_EQ(error_of(spelt.proof.value()), "no error");
  EXPECT_LT(spelt.nodes, whole / (10 * kLeastSavingOfTheTop));
}

TEST(Projects, MissingPartsAreMadeAgainForLessThanFindingThem) {
  const TestProject project(kLineOfAProject);
  const std::uint64_t found = project.run({.threads = 2}).nodes;
  std::filesystem::remove(project.parts().front());
  EXPECT_THAT(error_of(project.verified()), HasSubstr("lacks 1 of its"));
  std::filesystem::remove_all(PartFolder::path_in(project.folder()));
  EXPECT_LT(project.run().nodes, found / kLeastSavingOfTheTop);
  EXPECT_TRUE(project.verified()->root);
}

TEST(Projects, EndAtTheTablesOnDisk) {
  const TestTables made("--men 3");
  const auto tables = made.open();
  const TestProject project(game_of("antichess", "8/8/8/8/2n5/8/1p6/R6R w"));
  ASSERT_TRUE(project.run({.nets_and_tables = {.tablebase = tables}}).verdict);
  EXPECT_GT(project.verified(tables.get())->total.table_leaves, 0);
  EXPECT_THAT(error_of(project.verified()),
              AllOf(HasSubstr("can't be checked"), HasSubstr("tables are off")));
}

TEST(Projects, KeepADrawAndRefuseAGameThatTheyCantProve) {
  const TestProject project(game_of("antichess", "8/8/8/8/8/1k6/8/7K w"));
  ASSERT_EQ(project.run().verdict, Verdict::kDrawn);
  EXPECT_EQ(project.search().position(project.open().game()).verdict(), Verdict::kDrawn);
  EXPECT_THAT(project.jobs(3), IsEmpty());
  EXPECT_THAT(error_of(Project::check_root(game_of("rabbit"))), HasSubstr("is for antichess"));
  EXPECT_THAT(error_of(Project::check_root(game_of("antichess", "", "g1h3 g8h6 h3g1 h6g8"))),
              HasSubstr("a position twice"));
}

// A part of one move, whose only leaf is left open.
Part part_of_a_move(const GameRecord& game, const std::string& move, int plies) {
  Proof proof(game_starting_at(game.losing()), game.side_to_move());
  proof.add(std::array{Proof::Branch{spelt_move(move), proof.add({})}});
  return {{{proof.game().losing(), proof.winner(), plies, spelt_move(move)}}, proof};
}

TEST(Parts, ALeafNeedsAClaimThatFitsOrAWonEnding) {
  Part part = part_of_a_move(game_of("antichess"), "g1f3", 10);
  Claims claims;
  const auto fault = [&] { return error_of(verify(part, {claims, nullptr})); };
  EXPECT_EQ(fault(), "after g1f3: the line ends, but neither in another part nor in the tables");
  Claim cited{game_starting_at(game_of("antichess", "", "g1f3").losing()).losing(), kBlack, 50};
  part.head.citations = {{0, cited.name(), 1}};
  EXPECT_THAT(fault(), HasSubstr("no part"));
  claims.add(cited);
  EXPECT_THAT(fault(), HasSubstr("no part"));
  cited.winner = kWhite;
  cited.plies_to_reset = 10;
  claims.add(cited);
  EXPECT_THAT(fault(), HasSubstr("it needs 11 of the 50 moves' plies, not 10"));
  cited.plies_to_reset = 9;
  claims.add(cited);
  EXPECT_EQ(fault(), "no error");

  const TestTables made("--men 2");
  const auto tables = made.open();
  const auto ending_fault = [&](const std::string& fen, const std::string& move) {
    return error_of(
        verify(part_of_a_move(game_of("antichess", fen), move, 100), {claims, tables.get()}));
  };
  EXPECT_EQ(ending_fault("7k/8/8/8/8/8/n7/R7 w", "a1a2"), "no error");
  EXPECT_THAT(ending_fault("7r/8/8/8/8/8/n7/K7 w", "a1a2"),
              HasSubstr("the tables don't give the win"));
  // The tables know nothing of the clock.
  EXPECT_THAT(ending_fault("7k/8/8/8/8/8/8/R7 w", "a1a2"), HasSubstr("50-move rule"));
}

TEST(Parts, NoChangedOrMissingByteGoesUnnoticed) {
  const std::string bytes = part_of_a_move(game_of("antichess"), "g1f3", 10).encode(1);
  ASSERT_EQ(error_of(Part::decode(bytes, "part")), "no error");
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] ^= 1;
    EXPECT_FALSE(Part::decode(changed, "part")) << at;
    EXPECT_FALSE(Part::decode(bytes.substr(0, at), "part")) << at;
  }
}

TEST(Projects, TheEnginePlaysFromTheirParts) {
  const TestProject project(kLineOfAProject);
  project.run();
  const auto session =
      session_of("antichess OwnBook=false TablebasePath=none ProofPath=" + project.folder());
  Random random(3);
  for (int games = 0; games < 10; ++games) {
    GameRecord& game = session->game() = project.open().game();
    const Color winner = game.side_to_move();
    while (!game.outcome())
      game.play(game.side_to_move() == winner ? session->search({.nodes = 1}).best
                                              : random_move(game, random));
    EXPECT_EQ(game.outcome()->winner, winner) << moves_text(game.moves());
  }
  const auto parts = *PartFolder::open(project.folder());
  EXPECT_EQ(parts->follow(project.open().game()).value().size,
            project.verified()->root.value().size);
  auto late = project.open().game().setup();
  late.halfmove_clock = 1;
  EXPECT_FALSE(parts->follow(*GameRecord::start(late, {Variant::kAntichess})));
}

TEST(Projects, SteeringOrdersTheWorkButKeepsTheResult) {
  const TestProject open("g2g3");
  const GameRecord root = open.open().game();
  ASSERT_TRUE(open.open().steer(root.losing(), spelt_move("a7a6"), true));
  EXPECT_EQ(open.run({.nodes = 20'000}).move, spelt_move("a7a6"));
  for (const solver::SearchedMove& move : open.search().moves(root)) {
    EXPECT_EQ(move.nodes > 0, move.move == spelt_move("a7a6")) << move_text(move.move);
    EXPECT_EQ(move.is_preferred.has_value(), move.nodes > 0);
  }
  ASSERT_TRUE(open.open().steer(root.losing(), spelt_move("a7a6"), std::nullopt));
  EXPECT_THAT(open.open().read()->steering, IsEmpty());

  // Only the capture by the bishop wins.
  const TestProject won(game_of("antichess", "8/8/8/8/8/8/1r6/B1K5 w"));
  const Solution free = *solve(won.open().game(), {.hash_megabytes = 4, .find_all_wins = true});
  for (const Move move : legal_moves(won.open().game().position()))
    ASSERT_TRUE(won.open().steer(won.open().game().losing(), move, move != free.move));
  EXPECT_EQ(won.run().verdict, free.verdict);
}

TEST(Projects, TakeInWhatAnotherProcessStoresMeanwhile) {
  const TestProject project("g2g3");
  ProjectStore store(project.open());
  const auto pool = *solver::DfpnPool::create(store.project().game(), {}, 16, 1);
  ASSERT_TRUE(store.load(store.project().game(), *pool));
  const std::uint64_t others = project.run({.nodes = 20'000}).nodes;
  ASSERT_TRUE(store.save({*pool, [] { return solver::Effort{7, 1}; }}));
  EXPECT_EQ(project.nodes(), others + 7);
  EXPECT_GT(project.search().moves(store.project().game()).front().nodes, 100);
}

TEST(Jobs, TakeOverRivalAttacksAsWellAsDefences) {
  const TestProject project("e2e3 c7c6");
  project.run({.nodes = 20'000});
  std::set<Color> movers;
  std::size_t handed_on = 0;
  const std::vector<solver::Checkpoint> jobs = project.jobs(30);
  for (const solver::Checkpoint& job : jobs) {
    for (const solver::Steer& steer : job.steering) movers.insert(steer.position.side_to_move());
    handed_on += job.steering.size();
  }
  EXPECT_THAT(movers, ElementsAre(kWhite, kBlack));
  EXPECT_EQ(handed_on, jobs.size() - 1);
}

TEST(Jobs, ProveALineThoughSomeAreLostOrDoubled) {
  const TestProject project(kLineOfAProject);
  const std::uint64_t whole = solve(project.open().game(), {.hash_megabytes = 16})->nodes;
  for (int round = 0; !project.is_finished(); ++round) {
    ASSERT_LT(round, 40);
    Strings results;
    std::set<std::string> positions;
    for (const solver::Checkpoint& job : project.jobs(3)) {
      EXPECT_TRUE(positions.insert(fen_of(job.game)).second);
      results.push_back(result_of_job(job, whole / 4));
    }
    ASSERT_FALSE(results.empty());
    if (round == 0) {
      ASSERT_EQ(results.size(), 3);
      results.erase(results.begin());
    }
    ASSERT_EQ(project.collect(results), "no error");
    if (round > 1) continue;
    const std::uint64_t nodes = project.nodes();
    EXPECT_EQ(project.collect(results), "no error");
    EXPECT_LT(project.nodes(), nodes + 10);
  }
  EXPECT_TRUE(project.verified()->root);
  EXPECT_THAT(project.jobs(3), IsEmpty());
}

std::string record_of_result(ResultRecord kind, const std::string& content) {
  return seal(kResultFormat, {Variant::kAntichess}, static_cast<char>(kind) + content);
}

TEST(Jobs, NothingFalseCounts) {
  const TestProject project("");
  const GameRecord root = project.open().game();
  const std::string honest = result_of_job(project.jobs(1).front(), 1000);
  std::string_view rest = honest;
  ASSERT_TRUE(unseal_next(kResultFormat, rest, "result"));
  const std::string head = honest.substr(0, honest.size() - rest.size());

  EXPECT_THAT(project.collect({head}), HasSubstr("cut short"));
  EXPECT_THAT(project.collect({honest + "x"}), HasSubstr("bytes after its end"));
  const std::string false_part =
      record_of_result(ResultRecord::kPart, part_of_a_move(root, "e2e4", 100).encode(1));
  EXPECT_THAT(project.collect({head + false_part + std::string(rest)}),
              HasSubstr("is false after e2e4"));
  EXPECT_THAT(TestProject("a2a3").collect({honest}), HasSubstr("is for another project"));
  EXPECT_LT(project.nodes(), 10);

  // A search that only says that White has won.
  const auto pool = *solver::DfpnPool::create(root, {}, 1, 1);
  solver::store_claim(pool->table(), {root.losing(), kWhite, 1, spelt_move("e2e4"), 1, 1e6F});
  solver::Checkpoint boast(root);
  boast.take_top(pool->table());
  const std::string search =
      record_of_result(ResultRecord::kSearch, std::string(8, '\0') + boast.encode());
  EXPECT_EQ(project.collect({head + search}), "no error");
  EXPECT_FALSE(project.search().position(root).verdict());
  EXPECT_FALSE(project.run({.nodes = 5000}).verdict);
}

TEST(Projects, OneTakesTheProofOfAnother) {
  const TestProject below(kLineOfAProject);
  below.run();
  GameRecord game = below.open().game();
  const Move last = game.moves().back();
  game.undo();
  const TestProject above(game);
  const auto collector = *Collector::open(above.open(), {.hash_megabytes = 16});
  EXPECT_EQ(collector->take(below.folder())->parts, below.parts().size());
  EXPECT_FALSE(collector->take(below.folder())->is_new);
  EXPECT_THAT(error_of(collector->take(above.folder())), HasSubstr("is the project itself"));
  ASSERT_TRUE(collector->finish());
  EXPECT_EQ(above.search().moves(game).back().move, last);
  EXPECT_EQ(above.search().moves(game).back().verdict(), Verdict::kLost);
  EXPECT_EQ(above.verified()->parts.size(), below.parts().size());
}

TEST(Checkpoints, KeepTheCostliestPositionsWithinASize) {
  const GameRecord game = game_of("antichess", "", "g2g3");
  const solver::Goal goal = solver::Goal::of(game.losing(), kBlack);
  const auto pool = *solver::DfpnPool::create(game, {}, 16, 1);
  const solver::NodeValue value = pool->run({goal}, {10'000});
  solver::Checkpoint saved(game);
  saved.take_top(pool->table());
  const std::size_t whole = saved.encode().size();
  saved.take_top(pool->table(), whole / 4);
  EXPECT_LT(saved.encode().size(), whole / 4 + 200);

  const auto resumed = *solver::DfpnPool::create(game, {}, 16, 1);
  ASSERT_TRUE(solver::Checkpoint::decode(saved.encode(), "saved")->restore(*resumed));
  EXPECT_EQ(resumed->assess(goal).work, value.work);
  EXPECT_NEAR(resumed->assess(goal).numbers.proof, value.numbers.proof, value.numbers.proof / 15);
  EXPECT_EQ(solver::known_children(resumed->table(), goal).size(),
            solver::known_children(pool->table(), goal).size());
}

TEST(ProofNumberTables, CountSmallStepsOfALargeWork) {
  solver::ProofNumberTable table(*LargeMemory::allocate(1));
  solver::NodeValue value{{1, 1}, 1e9F};
  for (int visit = 0; visit < 10'000; ++visit) {
    value.work += 100'000;
    value.numbers.proof = static_cast<float>(1 + visit);
    table.store(1, 100, value);
    value = table.find(1, 100).value();
  }
  EXPECT_NEAR(value.work, 2e9, 3e8);
}

}  // namespace
}  // namespace misere::test
