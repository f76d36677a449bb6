#include <nlohmann/json.hpp>

#include "engine/book/proof_book.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/watkins_export.hpp"
#include "engine/proof/watkins_verifier.hpp"
#include "engine/storage/bytes.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// The layout is spelt out here, and not taken from the code under test.
constexpr std::uint32_t kHasChild = 0x4000'0000;
constexpr std::uint32_t kLinkTo = 0x8000'0000;

struct RawNode {
  std::uint32_t data;
  std::uint16_t move;
};

std::uint16_t raw_move(std::string_view text) {
  const Move move = spelt_move(text);
  return static_cast<std::uint16_t>(move.to() + 64 * move.from() + 4096 * move.promotion());
}

std::string raw_tree(const std::string& game, const std::vector<RawNode>& nodes) {
  std::string bytes;
  put(bytes, static_cast<std::uint32_t>(nodes.size() + 1) | kHasChild);
  put(bytes, static_cast<std::uint16_t>(split_words(game).size()));
  for (const std::string_view move : split_words(game)) put(bytes, raw_move(move));
  for (const RawNode& node : nodes) {
    put(bytes, node.data);
    put(bytes, node.move);
  }
  return bytes;
}

std::string tree_after(const std::string& moves, int men = 0) {
  return to_watkins_tree(proof_of(game_of("antichess", "", moves)), men)->bytes;
}

// Every leaf counts as won.
std::string verdict_on_tree(const std::string& bytes) {
  const TemporaryFile file(bytes);
  const Result<WatkinsTree> tree = WatkinsTree::open(file.path());
  if (!tree) return error_of(tree);
  return error_of(
      verify(*tree, {[](const LosingPosition& /*leaf*/, Color /*side*/) { return true; }}));
}

TEST(WatkinsTree, IsWrittenInThePublishedLayout) {
  const std::string bytes = tree_after("e2e3 d7d5");
  const std::string head =
      raw_tree("e2e3 d7d5", {{kHasChild, raw_move("d1g4")}, {kHasChild, raw_move("c8g4")}});
  EXPECT_EQ(bytes.substr(4, head.size() - 4), head.substr(4));
  EXPECT_EQ(ByteReader(bytes).get<std::uint32_t>(), kHasChild + (bytes.size() - 4) / 6);
  EXPECT_EQ(verdict_on_tree(bytes), "no error");
  // A table of the subtrees' sizes may follow.
  EXPECT_EQ(verdict_on_tree(bytes + std::string("\1\0\0\0\5\0\0\0", 8)), "no error");
}

TEST(WatkinsTree, TheEngineWinsFromItWithoutSearching) {
  const TemporaryDirectory directory;
  ASSERT_TRUE(replace_file(directory.path_of("e4.rev4"), tree_after("e2e4")));
  const Proof proof = proof_of(game_of("antichess", "", "e2e3 g7g6"));
  const ExportedTree with_links = *to_watkins_tree(proof);
  EXPECT_GT(with_links.nodes, proof.size());
  EXPECT_EQ(with_links.nodes, proof.move_count() + 1);
  EXPECT_EQ(verdict_on_tree(with_links.bytes), "no error");
  ASSERT_TRUE(replace_file(directory.path_of("g6"), with_links.bytes));
  ASSERT_TRUE(replace_file(directory.path_of("notes.txt"), "My trees\n"));
  const auto session =
      session_of("antichess OwnBook=false TablebasePath=none ProofPath=" + directory.path());
  Random random(1);
  // The last reaches its root by a detour.
  for (const char* opening : {"e2e4", "e2e3 g7g6", "g1f3 g8f6 f3g1 f6g8 e2e4"}) {
    for (int games = 0; games < 5; ++games) {
      GameRecord& game = session->game() = game_of("antichess", "", opening);
      const Color winner = game.side_to_move();
      while (!game.outcome()) {
        const SearchResult result = session->search({.nodes = 1});
        const bool wins = game.side_to_move() == winner;
        ASSERT_TRUE(wins ? result.score >= kProvenWin && result.nodes == 0
                         : result.score <= -kProvenWin)
            << moves_text(game.moves());
        game.play(wins ? result.best : random_move(game, random));
      }
      EXPECT_EQ(game.outcome()->winner, winner);
    }
  }
  const auto book = *ProofBook::open(directory.path());
  EXPECT_TRUE(book->find_win(game_of("giveaway", fen_of(game_of("antichess")), "e2e4")));
  for (const char* rules : {"suicide", "giveaway", "antichess Promotion=file"})
    EXPECT_FALSE(book->find_win(game_of(rules, "", "e2e4"))) << rules;
  EXPECT_FALSE(book->find_win(game_of("antichess", "", "e2e3")));
  EXPECT_FALSE(book->find_win(game_of("pawnwar")));
}

TEST(WatkinsTree, AnUnfinishedOneGivesOnlyItsSolvedLines) {
  // 1.e3 with two replies, of which one is marked as unsolved.
  const std::string solved = tree_after("e2e3 d7d5");
  std::vector<RawNode> nodes = {{3, static_cast<std::uint16_t>(raw_move("b7b6") ^ 0xf000)},
                                {0, 0},
                                {kHasChild, raw_move("d7d5")}};
  for (ByteReader rest(std::string_view(solved).substr(10)); !rest.rest().empty();) {
    const auto data = rest.get<std::uint32_t>();
    nodes.push_back({data + (data % kHasChild != 0 ? 3 : 0), rest.get<std::uint16_t>()});
  }
  const TemporaryFile file(raw_tree("e2e3", nodes));
  const auto book = *ProofBook::open(file.path());
  EXPECT_EQ(move_text(book->find_win(game_of("antichess", "", "e2e3 d7d5")).value().move), "d1g4");
  EXPECT_FALSE(book->find_win(game_of("antichess", "", "e2e3 b7b6")));
  EXPECT_FALSE(book->find_win(game_of("antichess", "", "e2e3")));
  EXPECT_THAT(verdict_on_tree(read_file(file.path())),
              MatchesRegex("at the root: the defence .* is missing"));
}

TEST(WatkinsTree, VerifyNamesEachKindOfFault) {
  const auto white_plays = [](const std::vector<RawNode>& nodes) {
    return verdict_on_tree(raw_tree("e2e3 d7d5", nodes));
  };
  const RawNode offer{kHasChild, raw_move("d1g4")};
  EXPECT_EQ(white_plays({offer, {0, raw_move("c8h3")}}), "after d1g4: the move c8h3 is illegal");
  EXPECT_EQ(white_plays({offer, {0, raw_move("c8g4")}}),
            "after d1g4 c8g4: the line ends with 31 men, before the game does");
  EXPECT_EQ(white_plays({offer, {0x3fff'ffff, raw_move("c8g4")}}),
            "after d1g4 c8g4: the move is marked as unsolved");
  EXPECT_EQ(white_plays({offer, {kLinkTo + 1, raw_move("c8g4")}}),
            "after d1g4 c8g4: the proof goes on with another position");
  for (const std::uint32_t target : {0, 2, 3})
    EXPECT_THAT(white_plays({offer, {kLinkTo + target, raw_move("c8g4")}}),
                EndsWith("leads to no node of the tree"));
  EXPECT_THAT(white_plays({offer, {2, raw_move("c8g4")}}),
              EndsWith("node 2 leads to node 2, which is out of place"));
  EXPECT_THAT(white_plays({offer}), EndsWith("node 1 leads to node 2, which is out of place"));
  EXPECT_THAT(white_plays({{0, raw_move("d1d8")}}),
              EndsWith("its first moves don't show who wins"));
}

// The first position of some random games that is wanted.
GameRecord random_game_to(const std::function<bool(const GameRecord&)>& is_wanted) {
  for (Random random(5);;) {
    for (GameRecord game = game_of("antichess"); !game.outcome();
         game.play(random_move(game, random))) {
      if (is_wanted(game)) return game;
    }
  }
}

bool has_two_kings_apart(const GameRecord& game) {
  const Board& board = game.losing().board();
  return popcount(board.occupied()) == 2 && board.men(kKing) == board.occupied() &&
         !game.losing().is_capture(legal_moves(game.position())[0]);
}

bool has_a_proof_through_two_men(const GameRecord& game) {
  if (popcount(game.losing().board().occupied()) != 3) return false;
  const Solution solution = solved(game, {.hash_megabytes = 1, .nodes = 1000});
  return solution.proof &&
         to_watkins_tree(**solution.proof, 2)->nodes < to_watkins_tree(**solution.proof)->nodes;
}

// Plays and adds a line in which two kings step there and back. The other defences are leaves.
void add_shuffle(std::vector<RawNode>& nodes, LosingPosition& position, int plies) {
  std::vector<Move> line;
  for (int ply = 0; ply < plies; ++ply) {
    const MoveList moves = legal_moves(position);
    const auto is_safe = [&](Move move) {
      const LosingPosition next = position.after(move);
      return !next.is_capture(legal_moves(next)[0]);
    };
    line.push_back(ply < 2 ? *std::find_if(moves.begin(), moves.end(), is_safe)
                           : Move(line[ply - 2].to(), line[ply - 2].from()));
    for (const Move move : moves) {
      if (ply % 2 == 1 && move != line.back())
        nodes.push_back({static_cast<std::uint32_t>(nodes.size() + 2), raw_move(move_text(move))});
    }
    nodes.push_back({kHasChild, raw_move(move_text(line.back()))});
    position = position.after(line.back());
  }
}

TEST(WatkinsTree, EachLinkMustLeaveRoomForTheQuietMovesBelowItsTarget) {
  const GameRecord game = random_game_to(has_two_kings_apart);
  const std::string start = moves_text(game.moves());
  // At the second choice: a long line, and two detours to its start, of four plies and of eight.
  const auto verdict_with = [&](int plies) {
    std::vector<RawNode> nodes;
    LosingPosition fork = game.losing();
    add_shuffle(nodes, fork, 2);
    const auto target = static_cast<std::uint32_t>(nodes.size() + 1);
    std::size_t elder = 0;
    for (const int length : {plies, 5, 9}) {
      if (elder > 0) nodes[elder].data |= static_cast<std::uint32_t>(nodes.size() + 1);
      elder = nodes.size();
      LosingPosition line = fork;
      add_shuffle(nodes, line, length);
      nodes.back().data = length == plies ? 0 : kLinkTo + target;
    }
    return verdict_on_tree(raw_tree(start, nodes));
  };
  const int room = kFiftyMovePlies - 1 - game.losing().halfmove_clock() - 2;
  EXPECT_EQ(verdict_with(room - 8), "no error");
  EXPECT_THAT(verdict_with(room - 7), EndsWith("the 50-move rule draws before the proof has won"));
}

TEST(WatkinsTree, ALinkMayNotCloseACycle) {
  const GameRecord game = random_game_to(has_two_kings_apart);
  const std::string start = moves_text(game.moves());
  std::vector<RawNode> nodes;
  LosingPosition position = game.losing();
  add_shuffle(nodes, position, 5);
  nodes.back().data = kLinkTo + 1;
  EXPECT_THAT(verdict_on_tree(raw_tree(start, nodes)),
              EndsWith("the 50-move rule draws before the proof has won"));
  nodes.back().data = 0;
  EXPECT_EQ(verdict_on_tree(raw_tree(start, nodes)), "no error");

  // The kings draw, which the tables know.
  const TemporaryFile file(raw_tree(start, nodes));
  const Finished done = run_line("misere verify " + file.path());
  EXPECT_THAT(done.text(), HasSubstr("by the endgame tables, "));
  EXPECT_EQ(done.status, 1);
}

TEST(WatkinsTree, NoDamageCrashesOrGivesAnIllegalMoveAndVerifyFindsIt) {
  const std::string sound = tree_after("e2e4");
  Random random(2);
  int followed = 0;
  int refused = 0;
  for (int round = 0; round < (MISERE_SANITIZED ? 40 : 300); ++round) {
    std::string bytes = sound;
    for (int faults = 1 + random.below(4); faults > 0; --faults)
      bytes[random.below(round % 2 == 0 ? 200 : static_cast<int>(bytes.size()))] ^=
          static_cast<char>(1 << random.below(8));
    refused += verdict_on_tree(bytes) != "no error" ? 1 : 0;
    const TemporaryFile file(bytes);
    const auto book = ProofBook::open(file.path());
    if (!book) continue;
    for (GameRecord game = game_of("antichess", "", "e2e4"); !game.outcome(); ++followed) {
      GameRecord line = game;
      for (const Move move : (*book)->line_from(game)) {
        ASSERT_TRUE(legal_moves(line.position()).contains(move));
        line.play(move);
      }
      const std::optional<ProofBook::Entry> entry = (*book)->find_win(game);
      if (!entry) break;
      ASSERT_TRUE(legal_moves(game.position()).contains(entry->move));
      game.play(game.side_to_move() == kBlack ? entry->move : random_move(game, random));
    }
  }
  EXPECT_GT(followed, 100);
  EXPECT_GT(refused, MISERE_SANITIZED ? 35 : 280);
}

TEST(WatkinsTree, OneThatIsCutIsRefusedOrIfItIsOpenLeftAlone) {
  const std::string bytes = tree_after("e2e4");
  EXPECT_THAT(error_of(ProofBook::open(TemporaryFile(bytes.substr(0, bytes.size() - 1)).path())),
              HasSubstr("is cut short"));
  EXPECT_THAT(error_of(ProofBook::open(TemporaryFile("BZh91AY&SY").path())),
              HasSubstr("unpack it first"));
  const TemporaryFile file(bytes);
  const auto book = *ProofBook::open(file.path());
  ASSERT_TRUE(book->find_win(game_of("antichess", "", "e2e4")));
  std::filesystem::resize_file(file.path(), 0);
  EXPECT_FALSE(book->find_win(game_of("antichess", "", "e2e4")));
}

TEST(WatkinsTree, OneOfFourGigabytesIsMappedAndNotRead) {
  constexpr std::uint32_t kNodes = 720'000'000;
  std::string bytes;
  put(bytes, kHasChild + kNodes);
  const TemporaryFile file(bytes + tree_after("e2e3 d7d5").substr(4));
  std::filesystem::resize_file(file.path(), 6 * std::uint64_t{kNodes} + 4);
  Program engine({"misere", "--option", "OwnBook=false", "--option", "ProofPath=" + file.path()});
  engine.send("position startpos moves e2e3 d7d5\ngo nodes 1");
  const Lines lines = engine.read_until("bestmove");
  EXPECT_THAT(lines, ElementsAre(HasSubstr("score cp 20000"), StartsWith("bestmove d1g4")));
  const std::string status = read_file("/proc/" + std::to_string(engine.id()) + "/status");
  EXPECT_LT(std::stoi(word_after(status, "VmHWM:")), MISERE_SANITIZED ? 1'000'000 : 100'000);
}

TEST(ProofCommand, ExportsATreeThatVerifiesWithTablesAtItsLeaves) {
  const TemporaryDirectory directory;
  const TemporaryFile proof(encode_proof(proof_of(random_game_to(has_a_proof_through_two_men))));
  const std::string tree = directory.path_of("tree");
  const auto answer = [](const std::string& line) {
    return nlohmann::json::parse(run_line(line + " --json").lines.at(0));
  };
  const std::string make = "misere proof export " + proof.path() + " --force --out " + tree;
  const auto whole = answer(make);
  const auto check = answer("misere verify " + tree + " --option TablebasePath=none");
  EXPECT_EQ(check["winner"], whole["winner"]);
  EXPECT_EQ(check["nodes"], whole["nodes"]);
  EXPECT_EQ(check["table_leaves"], 0);

  EXPECT_LT(answer(make + " --men 2")["nodes"], whole["nodes"]);
  EXPECT_GT(answer("misere verify " + tree)["table_leaves"], 0);
  for (const auto& [words, cause] :
       Refusals{{" --option TablebasePath=none", "leaves that can't be checked, the first after"},
                {" --moves e2e4", "has the root"},
                {" --variant suicide", "not for suicide"}}) {
    const Finished done = run_line("misere verify " + (tree + words));
    EXPECT_THAT(done.text(), HasSubstr(cause));
    EXPECT_EQ(done.status, 1);
  }

  const TemporaryFile suicide(encode_proof(proof_of(game_of("suicide", "", "d2d4"))));
  const TemporaryFile ending(encode_proof(proof_of(game_of("antichess", "8/8/8/8/8/8/1r6/K7 w"))));
  for (const auto& [input, cause] : Refusals{{suicide.path(), "a tree is for antichess"},
                                             {ending.path(), "has the usual start"},
                                             {tree, "is a Watkins tree"}}) {
    const Finished done =
        run({"misere", "proof", "export", input, "--out", directory.path_of("no")});
    EXPECT_THAT(done.text(), HasSubstr(cause));
    EXPECT_EQ(done.status, 2);
  }
  EXPECT_FALSE(std::filesystem::exists(directory.path_of("no")));
  EXPECT_THAT(run_line("misere solve --moves d2d4 --option ProofPath=" + directory.path() +
                       " --proof " + tree)
                  .text(),
              HasSubstr("which this command reads"));
}

}  // namespace
}  // namespace misere::test
