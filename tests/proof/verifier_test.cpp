#include "engine/proof/verifier.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/proof/proof_file.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

using Branches = std::vector<Proof::Branch>;

// A proof that is one line, whether or not that is enough.
Proof line_as_proof(const GameRecord& game, Color winner, const std::string& moves) {
  Proof proof(game, winner);
  proof.add({});
  for (std::vector<std::string_view> words = split_words(moves); !words.empty(); words.pop_back())
    proof.add(Branches{{spelt_move(words.back()), proof.root()}});
  return proof;
}

template <class Change>
Proof with_change(const Proof& proof, Proof::Node changed, Change change) {
  Proof copy(proof.game(), proof.winner());
  for (Proof::Node node = 0; node < proof.size(); ++node) {
    Branches branches(proof.branches(node).begin(), proof.branches(node).end());
    if (node == changed) change(branches);
    copy.add(branches);
  }
  return copy;
}

// The bishop can offer itself on h3, and Black's pawn has nothing but to take it.
constexpr const char* kOneOffer = "8/8/8/8/6p1/8/8/5B2 w - - ";

TEST(Verifier, AcceptsAWinAndCountsItsPositions) {
  EXPECT_EQ(*verify(line_as_proof(game_of("antichess", kOneOffer), kWhite, "f1h3 g4h3")), 3);
}

TEST(Verifier, SaysWhereAProofIsFalse) {
  const auto fault = [](Color winner, const std::string& moves) {
    return error_of(verify(line_as_proof(game_of("antichess", kOneOffer), winner, moves)));
  };
  EXPECT_EQ(fault(kWhite, "f1h4 g4h3"), "at the root: the move f1h4 is illegal");
  EXPECT_EQ(fault(kWhite, "f1h3 g4g3"), "after f1h3: the move g4g3 is illegal");
  EXPECT_EQ(fault(kWhite, "f1h3"), "after f1h3: the defence g4h3 is missing");
  EXPECT_EQ(fault(kWhite, ""), "at the root: White needs one move, and has 0");
  EXPECT_THAT(fault(kWhite, "f1e2 g4g3 e2f3 g3g2 f3g2"),
              EndsWith("f3g2: Black wins by losing every man"));
  EXPECT_THAT(fault(kBlack, "f1h3 g4h3"), StartsWith("at the root: the defence"));
  EXPECT_EQ(error_of(verify(Proof(game_of("antichess"), kWhite))), "the proof is empty");
}

TEST(Verifier, KnowsTheFiftyMoveRule) {
  const auto fault = [](const std::string& clock) {
    return error_of(
        verify(line_as_proof(game_of("antichess", kOneOffer + clock), kWhite, "f1h3 g4h3")));
  };
  EXPECT_EQ(fault("98"), "no error");
  EXPECT_THAT(fault("99"), HasSubstr("50-move rule"));
}

// One line for White, which the verifier meets before any of Black's other moves.
Proof first_line_as_proof(const GameRecord& root, const std::string& moves) {
  GameRecord game = root;
  EXPECT_TRUE(play_moves(game, split_words(moves)));
  Proof proof(root, kWhite);
  proof.add({});
  while (game.moves().size() > root.moves().size()) {
    Branches branches{{game.moves().back(), proof.root()}};
    game.undo();
    for (const Move move : legal_moves(game.position())) {
      if (game.side_to_move() == kBlack && move != branches[0].move) branches.push_back({move, 0});
    }
    proof.add(branches);
  }
  return proof;
}

TEST(Verifier, RejectsCyclesAndRepetitions) {
  const std::string kings = "k7/8/8/8/8/8/8/7K w";
  const std::string round = "h1h2 a8a7 h2h1 a7a8 ";
  EXPECT_EQ(error_of(verify(first_line_as_proof(game_of("antichess", kings), round + "h1h2"))),
            "after h1h2 a8a7 h2h1 a7a8: the proof runs in a cycle");
  const GameRecord repeated = game_of("antichess", kings, round + "h1h2 a8a7");
  EXPECT_EQ(error_of(verify(first_line_as_proof(repeated, "h2h1 a7a8 h1h2"))),
            "after h2h1 a7a8: the game is drawn by repetition");
}

TEST(Verifier, EveryChangeToARealProofIsNoticed) {
  const Proof proof = proof_of(game_of("antichess", "", "d2d4"));
  ASSERT_EQ(*verify(proof), proof.size());
  for (Proof::Node node = 1; node < proof.size(); ++node) {
    if (proof.branches(node).empty()) continue;
    const auto fault = [&](auto change) {
      return error_of(verify(with_change(proof, node, change)));
    };
    EXPECT_THAT(fault([](Branches& all) { all.pop_back(); }),
                AnyOf(HasSubstr("is missing"), HasSubstr("needs one move")));
    EXPECT_THAT(fault([](Branches& all) { all.push_back(all[0]); }),
                AnyOf(HasSubstr("twice"), HasSubstr("needs one move")));
    EXPECT_THAT(fault([](Branches& all) { all[0].move = Move(kA1, kH8, kKing); }),
                HasSubstr("a1h8k is illegal"));
    EXPECT_THAT(fault([node](Branches& all) { all[0].next = node; }), HasSubstr("cycle"));
    if (proof.branches(node).size() > 1) {
      EXPECT_NE(fault([](Branches& all) { all[0].next = all[1].next; }), "no error");
    }
  }
}

Finished checked_apart(const std::string& bytes) {
  return run({"misere-check", TemporaryFile(bytes).path()});
}

TEST(IndependentChecker, AcceptsTheSolversProofsUnderAllRules) {
  Random random(1);
  for (const std::string rules :
       {"antichess", "suicide Promotion=file", "suicide BlockedPawn=swap", "giveaway"}) {
    int proofs = 0;
    // Castling, en passant and blocked pawns are all near.
    for (const char* fen :
         {"r3k2r/1p6/8/P7/8/8/8/R3K2R b KQkq", "8/2p2p2/8/1P2P3/p6p/P7/6P1/8 b"}) {
      for (int trial = 0; trial < 6; ++trial) {
        GameRecord game = game_of(rules, fen);
        for (int ply = 0; ply < trial && !game.outcome(); ++ply) {
          const MoveList moves = legal_moves(game.position());
          game.play(moves[random.below(moves.size())]);
        }
        const Solution solution = solved(game, {.nodes = 20'000});
        if (!solution.proof) continue;
        ++proofs;
        EXPECT_THAT(checked_apart(encode_proof(**solution.proof)).lines,
                    ElementsAre(EndsWith(", by " + std::to_string((*solution.proof)->size()) +
                                         " positions")))
            << fen_of(game);
      }
    }
    EXPECT_GT(proofs, 3) << rules;
  }
}

TEST(IndependentChecker, RefusesWhatTheVerifierRefuses) {
  const Proof proof = proof_of(game_of("antichess", "", "e2e3 d7d5"));
  const std::string bytes = encode_proof(proof);
  ASSERT_EQ(checked_apart(bytes).status, 0);
  EXPECT_EQ(checked_apart(bytes.substr(0, bytes.size() - 1)).status, 1);
  EXPECT_EQ(
      checked_apart(bytes.substr(0, bytes.size() - 1) + static_cast<char>(~bytes.back())).status,
      1);
  const auto fault = [](const Proof& other) { return checked_apart(encode_proof(other)).text(); };
  for (Proof::Node node = 2; node < proof.size(); ++node) {
    if (proof.branches(node).empty()) continue;
    EXPECT_THAT(fault(with_change(proof, node, [](Branches& all) { all.pop_back(); })),
                AnyOf(HasSubstr("missing"), HasSubstr("one move")));
    EXPECT_THAT(fault(with_change(proof, node,
                                  [](Branches& all) { all[0].next = all[0].next == 0 ? 1 : 0; })),
                StartsWith("Not a true proof"));
  }
  const auto offer = [](const std::string& clock, Color winner, const std::string& moves) {
    return line_as_proof(game_of("antichess", kOneOffer + clock), winner, moves);
  };
  EXPECT_THAT(fault(offer("98", kWhite, "f1h3 g4h3")), StartsWith("White wins"));
  EXPECT_THAT(fault(offer("99", kWhite, "f1h3 g4h3")), HasSubstr("50-move rule"));
  EXPECT_THAT(fault(offer("0", kWhite, "f1h4 g4h3")), HasSubstr("illegal"));
  EXPECT_THAT(fault(offer("0", kWhite, "f1e2 g4g3 e2f3 g3g2 f3g2")),
              StartsWith("Not a true proof"));
  const GameRecord repeated =
      game_of("antichess", "k7/8/8/8/8/8/8/7K w", "h1h2 a8a7 h2h1 a7a8 h1h2 a8a7");
  EXPECT_THAT(fault(first_line_as_proof(repeated, "h2h1 a7a8 h1h2")), HasSubstr("repetition"));
}

TEST(ProofFile, KeepsTheRulesTheGameAndEveryNode) {
  Proof proof(game_of("suicide Promotion=file BlockedPawn=swap", "", "e2e3 b7b5"), kBlack);
  proof.add({});
  // More than a block.
  for (Proof::Node node = 1; node < 70'000; ++node)
    proof.add(Branches{{Move(kA1, kH8, kKing), node - 1}, {Move(kE1, kE8), node / 2}});
  const std::string bytes = encode_proof(proof);
  const Result<Proof> copy = decode_proof(bytes, "p");
  ASSERT_EQ(error_of(copy), "no error");
  EXPECT_EQ(copy->game().rules(), proof.game().rules());
  EXPECT_EQ(copy->game().moves(), proof.game().moves());
  EXPECT_EQ(copy->winner(), kBlack);
  ASSERT_EQ(copy->size(), proof.size());
  EXPECT_EQ(copy->branches(69'999)[1].next, 34'999);
  EXPECT_EQ(copy->branches(69'999)[0].move, Move(kA1, kH8, kKing));
}

TEST(ProofFile, EveryCutAndEveryChangedByteIsRefused) {
  const std::string bytes = encode_proof(proof_of(game_of("antichess", "", "e2e3 d7d5")));
  for (std::size_t at = 1; at < bytes.size(); ++at) {
    EXPECT_THAT(error_of(decode_proof(bytes.substr(0, at), "p")), HasSubstr("cut short")) << at;
    std::string changed = bytes;
    changed[at] ^= 1;
    EXPECT_THAT(error_of(decode_proof(changed, "p")), HasSubstr("in the record at byte")) << at;
  }
  EXPECT_THAT(error_of(decode_proof(bytes + 'x', "p")), HasSubstr("after its end"));
}

}  // namespace
}  // namespace misere::test
