#include <map>
#include <set>

#include "engine/book/making/tree_grower.hpp"
#include "engine/notation/coordinates.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/workspace.hpp"

namespace misere::test {
namespace {

constexpr std::uint64_t kNodesOfATestTree = 300;

// A small tree in a file of its own.
class GrownTree {
 public:
  GrownTree(const GameRecord& start, std::size_t positions, const GameCounts& games = GameCounts(),
            int threads = 1)
      : graph({start.rules(), kNodesOfATestTree}) {
    const Status grown = grow(graph, {.frontier = {start, games, 1},
                                      .nodes = kNodesOfATestTree,
                                      .positions = positions,
                                      .threads = threads});
    EXPECT_EQ(error_of(grown), "no error");
    file_.emplace(graph.encode());
    tree = *OpeningTree::open(path());
  }

  const std::string& path() const { return file_.value().path(); }
  std::optional<Score> score(const std::string& moves, const std::string& move) const {
    return Book(nullptr, tree.get())
        .look_up(game_of("antichess", "", moves))[spelt_move(move)]
        .score;
  }

  TreeGraph graph;
  std::shared_ptr<const OpeningTree> tree;

 private:
  std::optional<TemporaryFile> file_;
};

// By plain recursion over the searches' own scores, with a repetition as a draw.
Score minimax_of(const TreeGraph& graph, const LosingPosition& start, std::set<Key>& path) {
  const NextChoice next = NextChoice::from(start);
  if (next.end) return next.turned(*next.end);
  if (!path.insert(next.position.key()).second) return kDraw;
  const OpeningTree::Deviation deviation =
      graph.vertices().at(graph.index_of(next.position)).deviation;
  Score best = -kProvenWin;
  for (const Move move : legal_moves(next.position)) {
    const NextChoice reply = NextChoice::from(next.position.after(move));
    if (move == deviation.move &&
        (!graph.contains(reply.position) || is_certain(deviation.score))) {
      best = std::max(best, deviation.score);
    } else if (reply.end || graph.contains(reply.position)) {
      best = std::max(best, -minimax_of(graph, next.position.after(move), path));
    }
  }
  path.erase(next.position.key());
  return next.turned(best);
}

std::set<Key> keys_in(const std::string& path) {
  std::set<Key> keys;
  for (const KeyIndex::Entry& entry : (*OpeningTree::open(path))->index().entries())
    keys.insert(entry.key);
  return keys;
}

TEST(OpeningTree, ItsScoresAreTheMinimaxOfItsSearchesAndItsProofsHold) {
  for (const char* rules : {"antichess", "suicide", "giveaway"}) {
    const GameRecord start = game_of(rules);
    const GrownTree grown(start, 250, GameCounts(), 3);
    ASSERT_EQ(grown.tree->index().size(), 250);
    EXPECT_THAT(grown.tree->answer(start).moves, SizeIs(20));
    for (const TreeGraph::Vertex& vertex : grown.graph.vertices()) {
      const GameRecord game = *GameRecord::start(setup_of(vertex.position), start.rules());
      const OpeningTree::Answer answer = grown.tree->answer(game);
      std::set<Key> path;
      ASSERT_GE(answer.nodes, kNodesOfATestTree);
      ASSERT_EQ(answer.moves.front().score, minimax_of(grown.graph, vertex.position, path));
      if (!is_certain(vertex.value)) continue;
      EXPECT_EQ(solve(game, {.hash_megabytes = 4})->verdict,
                vertex.value > 0 ? Verdict::kWon : Verdict::kLost);
    }
  }
}

TEST(OpeningTree, IsDeepestAlongTheBestMoves) {
  const GameRecord start = game_of("antichess");
  const GrownTree grown(start, 400);
  const auto size_after = [&](Move move) {
    const NextChoice next =
        NextChoice::from(std::get<LosingPosition>(start.position()).after(move));
    return grown.graph.vertices().at(grown.graph.index_of(next.position)).searches;
  };
  const OpeningTree::Answer answer = grown.tree->answer(start);
  EXPECT_GT(size_after(answer.moves.front().move), 3 * size_after(answer.moves[14].move));
  EXPECT_GE(grown.tree->line_from(start).size(), 3);
}

TEST(OpeningTree, FollowsGamesAndTranspositionsAndMindsRepetitions) {
  GameCounts games;
  const std::string shuffle = "g1h3 g8h6 h3g1 h6g8";
  for (const std::string& moves : {std::string("a2a4 g7g6 g2g3 b8c6 b2b3"), shuffle + " e2e3"}) {
    for (int count = 0; count < 100; ++count)
      games.add(pgn::Game::of(game_of("antichess", "", moves)));
  }
  EXPECT_FALSE(GrownTree(game_of("antichess"), 80).score("a2a4 g7g6 g2g3 b8c6", "b2b3"));
  const GrownTree grown(game_of("antichess"), 80, games);
  const std::optional<Score> score = grown.score("a2a4 g7g6 g2g3 b8c6", "b2b3");
  ASSERT_TRUE(score);
  EXPECT_EQ(grown.score("g2g3 b8c6 a2a4 g7g6", "b2b3"), score);

  std::set<Key> path;
  EXPECT_EQ(grown.graph.vertices()[0].value,
            minimax_of(grown.graph, grown.graph.vertices()[0].position, path));
  ASSERT_GT(grown.score("", "e2e3"), kDraw);
  EXPECT_FALSE(grown.score(shuffle, "e2e3")) << "the start would be drawn by coming once more";
  GameRecord late = game_of("antichess", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 90 1");
  EXPECT_THAT(grown.tree->answer(late).moves, IsEmpty());
}

TEST(OpeningTree, ADecidedStartNeedsNoSubtree) {
  const GrownTree grown(game_of("antichess", "8/8/8/8/8/p7/8/1R5R w"), 100);
  EXPECT_EQ(grown.graph.vertices().at(0).value, kProvenWin);
  EXPECT_LT(grown.graph.size(), 5);
}

TEST(OpeningTree, TheEnginePlaysFromItUnlessItsLimitsGiveMore) {
  const GrownTree grown(game_of("suicide"), 100);
  const OpeningTree::Answer answer = grown.tree->answer(game_of("suicide"));
  const std::string settings = "suicide TreeFile=" + grown.path();
  const Limits no_time{.move_time = Milliseconds(0)};
  const SearchResult played = session_of(settings)->search(no_time);
  EXPECT_EQ(std::tuple(played.best, played.score, played.nodes),
            std::tuple(answer.moves[0].move, answer.moves[0].score, 0));
  EXPECT_GT(session_of(settings)->search({.move_time = Milliseconds(100)}).nodes, 0);
  for (const char* other : {" MultiPV=2", " SkillLevel=19"})
    EXPECT_GT(session_of(settings + other)->search(no_time).nodes, 0) << other;
  ASSERT_NE(session_of("suicide")->search({.nodes = 1}).best, played.best);
  const SearchResult counted = session_of(settings)->search({.nodes = 1});
  EXPECT_EQ(std::pair(counted.best, counted.nodes), std::pair(played.best, std::uint64_t{1}));

  const Score margin = answer.moves[0].score - answer.moves[2].score;
  std::set<std::string> moves;
  for (int seed = 1; seed <= 30; ++seed) {
    const SearchResult varied =
        session_of(settings + " OpeningVariety=" + std::to_string(margin + 1) +
                   " Seed=" + std::to_string(seed))
            ->search(no_time);
    EXPECT_GE(varied.score, answer.moves[0].score - margin - 1);
    moves.insert(move_text(varied.best));
  }
  EXPECT_GE(moves.size(), 3);
}

TEST(OpeningTree, ADamagedFileIsRefusedAndTheOldTreeStays) {
  const GrownTree grown(game_of("suicide"), 5);
  const auto session = session_of("suicide TreeFile=" + grown.path());
  std::string bytes = read_file(grown.path());
  for (const std::string& bad :
       {bytes.substr(0, 100), bytes + "x", seal(kTreeFormat, {}, "\x01\x01\x01x"),
        seal(kTreeFormat, {}, std::string("\x01\x00", 2)), std::string("1. e3")})
    EXPECT_THAT(error_of(session->set_option("TreeFile", TemporaryFile(bad).path())),
                StartsWith("TreeFile: '"));
  EXPECT_EQ(session->search({.move_time = Milliseconds(0)}).nodes, 0);
}

TEST(TreeCommand, GoesOnFromItsFileAndMergesWithOthers) {
  Workspace space;
  const std::string grow = "misere tree grow --nodes 100 --every-move 0 ";
  ASSERT_EQ(space.run(grow + "--positions 20 --out a").status, 0);
  const std::set<Key> first = keys_in(space.path_of("a"));
  EXPECT_THAT(space.run(grow + "--positions 40 --out a --json").lines,
              ElementsAre(StartsWith("{\"positions\":40,")));
  EXPECT_THAT(keys_in(space.path_of("a")), testing::IsSupersetOf(first));

  ASSERT_EQ(space.run(grow + "--positions 30 --moves 'g3 b6' --out b").status, 0);
  ASSERT_EQ(space.run("misere tree merge a b --out both").status, 0);
  std::set<Key> all = keys_in(space.path_of("a"));
  all.merge(keys_in(space.path_of("b")));
  EXPECT_EQ(keys_in(space.path_of("both")), all);
  ASSERT_EQ(space.run("misere tree merge both a --out again").status, 0);
  EXPECT_EQ(space.get("again"), space.get("both"));

  const std::string before = space.get("a");
  EXPECT_THAT(space.run(grow + "--variant suicide --out a").lines,
              ElementsAre(HasSubstr("'a' is a tree of antichess, not of suicide")));
  EXPECT_THAT(space.run(grow + "--variant rabbit --out a").text(), HasSubstr("for antichess"));
  EXPECT_EQ(space.get("a"), before);
}

TEST(TreeCommand, RanksShareTheWorkAndTakeInEachOthersFiles) {
  Workspace space;
  const auto grow = [&](int rank, int positions, const std::string& out) {
    return space
        .run("env OMPI_COMM_WORLD_SIZE=2 OMPI_COMM_WORLD_RANK=" + std::to_string(rank) +
             " misere tree grow --nodes 100 --out " + out + " --positions " +
             std::to_string(positions))
        .status;
  };
  ASSERT_EQ(space.run("misere tree grow --nodes 100 --positions 50 --out a.tree").status, 0);
  space.put("b.tree", space.get("a.tree"));
  ASSERT_EQ(grow(0, 66, "a.tree") + grow(1, 66, "b.tree"), 0);
  space.put("a.1.tree", space.get("b.1.tree"));
  ASSERT_EQ(grow(0, 1, "a.tree"), 0);
  EXPECT_THAT(keys_in(space.path_of("a.tree")), SizeIs(50 + 2 * 16));
}

TEST(BuiltInTree, IsSmallWholeAndAgreesWithWhatIsProven) {
  const OpeningTree& tree = OpeningTree::built_in();
  EXPECT_LE(built_in_tree_file().size(), 3'000'000);
  const OpeningTree::Answer first = tree.answer(game_of("antichess"));
  ASSERT_THAT(first.moves, SizeIs(20));
  EXPECT_EQ(move_text(first.moves.front().move), "e2e3");
  const std::string lost = "e2e4 d2d4 d2d3 b1c3 g1f3 f2f4 h2h4 b2b4 h2h3 a2a3 b1a3 c2c3 f2f3";
  for (const auto& [move, score] : first.moves)
    EXPECT_TRUE(score < kDraw || lost.find(move_text(move)) == std::string::npos)
        << move_text(move);
  if (MISERE_SANITIZED) return;
  TreeGraph graph(tree.header());
  ASSERT_EQ(error_of(graph.absorb(tree, "")), "no error");
  graph.rebuild();
  EXPECT_TRUE(graph.encode() == built_in_tree_file());
}

}  // namespace
}  // namespace misere::test
