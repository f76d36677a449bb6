#include <map>
#include <set>

#include "engine/book/study/repertoire.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/solver/proofs/proof_merger.hpp"
#include "engine/solver/proofs/proof_shortener.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// White's two captures both lose.
const std::string kFork = "e2e4 b7b5 f1b5 g8f6 b5d7 f6e4";

Proof proof_after(const std::string& moves, const std::string& rules = "antichess") {
  return proof_of(game_of(rules, "", moves));
}

TEST(ProofFile, ThreadsWriteManyBlocksThatReadBackWhole) {
  constexpr Proof::Node kNodes = 2 * 65'536;
  PackedNodes packed;
  packed.add({});
  for (Proof::Node node = 1; node < kNodes; ++node)
    ASSERT_EQ(packed.add(std::array{Proof::Branch{spelt_move("e2e3"), node / 2}}), node);
  Proof proof(game_of("antichess"), kWhite);
  std::move(packed).unpack_into(proof);
  std::string bytes;
  write_proof(proof, 2, [&bytes](std::string_view piece) { bytes += piece; });
  Result<Proof> copy = decode_proof(bytes, "the copy");
  ASSERT_EQ(error_of(copy), "no error");
  ASSERT_EQ(copy->size(), kNodes);
  copy->prune_to(copy->root());
  EXPECT_EQ(copy->size(), 18);
  EXPECT_EQ(copy->extents().back().plies, 17);
}

TEST(ProofMerger, JoinsProofsOfAnyDepthAndNamesWhatIsMissing) {
  const Proof deeper = proof_after(kFork + " d7c8");
  const auto merged = [&](const std::vector<Proof>& parts, const std::string& root) {
    solver::ProofMerger merger;
    for (const Proof& part : parts) EXPECT_TRUE(merger.add(part, "part"));
    const GameRecord game = root.empty() ? *merger.common_start() : game_of("antichess", "", root);
    return std::move(merger).merge_at(game, {});
  };
  const std::vector<Proof> both = {deeper, proof_after(kFork + " d7e8")};
  const Result<Proof> parent = merged(both, "");
  ASSERT_EQ(error_of(parent), "no error");
  EXPECT_EQ(fen_of(parent->game()), fen_of(game_of("antichess", "", kFork)));
  EXPECT_EQ(error_of(verify(*parent)), "no error");
  EXPECT_LE(parent->size(), both[0].size() + both[1].size() + 1);
  // On the way there White has no choice.
  EXPECT_EQ(error_of(verify(*merged(both, "e2e4"))), "no error");
  EXPECT_EQ(error_of(merged({deeper}, "e2e4")),
            "there is no proof after b7b5 f1b5 g8f6 b5d7 f6e4 d7e8");
}

TEST(ProofMerger, RefusesProofsThatDoNotBelongTogether) {
  solver::ProofMerger merger;
  ASSERT_TRUE(merger.add(proof_after("d2d4"), "first"));
  EXPECT_THAT(error_of(merger.add(proof_after("e2e3 d7d5"), "other")),
              HasSubstr("'other' is a win for White"));
  EXPECT_THAT(error_of(merger.add(proof_after("d2d4", "suicide"), "other")),
              HasSubstr("'other' is for suicide"));
  Proof unproven(game_of("antichess"), kBlack);
  unproven.add({});
  EXPECT_THAT(error_of(merger.add(unproven, "other")), HasSubstr("'other' is false at the root"));
  ASSERT_TRUE(merger.add(proof_of(game_of("antichess", "8/8/8/8/8/8/1r6/K7 w")), "ending"));
  EXPECT_THAT(error_of(merger.common_start()), HasSubstr("start from different positions"));
}

TEST(ProofShortener, ReplacesADetourByTheDirectWin) {
  // 2.Qg4 wins at once, and the proof is made to start with a slower win.
  const GameRecord game = game_of("antichess", "", "e2e3 d7d5");
  solver::ProofMerger merger;
  ASSERT_TRUE(merger.add(proof_after("e2e3 d7d5 e3e4"), "detour"));
  const Proof detour = *std::move(merger).merge_at(game, {});
  const Result<Proof> direct = solver::shorten(detour, "detour", {.hash_megabytes = 16});
  ASSERT_EQ(error_of(direct), "no error");
  EXPECT_LT(direct->size(), detour.size() / 2);
  EXPECT_EQ(*verify(*direct), direct->size());
  EXPECT_EQ(fen_of(direct->game()), fen_of(game));

  Proof unproven(game, kWhite);
  unproven.add({});
  EXPECT_THAT(error_of(solver::shorten(unproven, "bad", {.time = Milliseconds(0)})),
              HasSubstr("'bad' is false"));
}

// What the chapters of a repertoire teach together.
class Study {
 public:
  Study(const Proof& proof, const StudyLimits& limits) : proof_(proof) {
    const std::vector<pgn::Game> chapters =
        *to_repertoire(*study_of_proof(proof), proof.game(), proof.winner(), limits);
    EXPECT_LE(chapters.size(), limits.chapters);
    for (const pgn::Game& chapter : chapters) {
      EXPECT_LE(read(chapter.line, game_of("antichess"), proof.root()), limits.moves);
      names.insert(std::string(pgn::tag_value(chapter.tags, "ChapterName")));
    }
    EXPECT_EQ(names.size(), chapters.size());
    for (const auto& [node, moves] : given_)
      EXPECT_EQ(moves.size(), proof.branches(node).size()) << "a defence is in no chapter";
    for (const Proof::Node node : transposed_) EXPECT_TRUE(given_.contains(node));
  }

  std::set<std::string> names;
  int lines_left_out = 0;
  int forced_lines = 0;

 private:
  // Returns the number of moves, which must be the game's and then the proof's.
  std::size_t read(const pgn::Line& line, GameRecord game, Proof::Node node) {
    const std::vector<Move>& lead = proof_.game().moves();
    std::size_t moves = line.moves.size();
    for (const pgn::AnnotatedMove& each : line.moves) {
      for (const pgn::Line& variation : each.variations) moves += read(variation, game, node);
      if (game.moves().size() < lead.size()) {
        EXPECT_EQ(each.move, lead[game.moves().size()]);
      } else {
        given_[node].insert(each.move.code());
        node = after(node, each.move);
      }
      game.play(each.move);
    }
    if (!game.outcome()) check_end(line.moves.back().comments, game, node);
    return moves;
  }

  Proof::Node after(Proof::Node node, Move move) const {
    for (const Proof::Branch& branch : proof_.branches(node)) {
      if (branch.move == move) return branch.next;
    }
    ADD_FAILURE() << "a move is not the proof's";
    return node;
  }

  void check_end(const Strings& comments, const GameRecord& game, Proof::Node node) {
    EXPECT_NE(game.side_to_move(), proof_.winner());
    const std::string comment = comments.empty() ? "" : comments[0];
    if (comment.starts_with("Transposes")) {
      transposed_.push_back(node);
    } else if (comment.starts_with("The rest is forced")) {
      ++forced_lines;
      expect_only_captures(std::get<LosingPosition>(game.position()), node);
    } else if (comment.ends_with("left out.")) {
      ++lines_left_out;
    } else {
      EXPECT_THAT(comment, StartsWith("Wins in "));
      EXPECT_LE(extents_[node].plies, 7) << comment;
    }
  }

  void expect_only_captures(const LosingPosition& position, Proof::Node node) const {
    for (const Proof::Branch& branch : proof_.branches(node)) {
      ASSERT_TRUE(proof_.branches(node).size() == 1 || position.is_capture(branch.move));
      expect_only_captures(position.after(branch.move), branch.next);
    }
  }

  const Proof& proof_;
  std::vector<Proof::Extent> extents_ = proof_.extents();
  std::map<Proof::Node, std::set<int>> given_;
  std::vector<Proof::Node> transposed_;
};

TEST(Repertoire, HasEveryDefenceThatIsNotForcedAndFitsAnyLimits) {
  if (MISERE_SANITIZED) {
    EXPECT_GT(Study(proof_after("e2e4"), {}).forced_lines, 0);
    return;
  }
  const Proof proof = proof_after("e2e3 g7g6");
  const Study whole(proof, {});
  EXPECT_GT(whole.names.size(), 1);
  EXPECT_GT(whole.forced_lines, 10);
  EXPECT_EQ(whole.lines_left_out, 0);
  const Study split(proof, {.moves = 150});
  EXPECT_GT(split.names.size(), whole.names.size());
  EXPECT_EQ(split.lines_left_out, 0);
  EXPECT_GT(Study(proof, {.chapters = 2, .moves = 60}).lines_left_out, 0);
  EXPECT_EQ(Study(proof, {.chapters = 1, .moves = 3}).lines_left_out, 1);
  EXPECT_THAT(
      error_of(to_repertoire(*study_of_proof(proof), proof.game(), proof.winner(), {.moves = 2})),
      HasSubstr("too long"));
}

}  // namespace
}  // namespace misere::test
