#include <map>
#include <nlohmann/json.hpp>

#include "engine/book/study/repertoire.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/pgn/reader.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/workspace.hpp"

namespace misere::test {
namespace {

class Theory : public testing::Test {
 protected:
  Theory() {
    space_.put("games.pgn",
               "[White \"Anna\"]\n[Black \"Bea\"]\n1. g3 b6 2. e3 a6 1-0\n\n"
               "[White \"Bea\"]\n[Black \"Anna\"]\n1. e3 b6 2. g3 a6 0-1\n\n"
               "[White \"Cili\"]\n1. e3 b6 2. g3 h6 1/2-1/2\n\n"
               "[White \"Cili\"]\n1. e3 b6 2. g3 Nf6 3. Nh3 Ng8 4. Ng1 Nf6 *\n\n"
               "[Variant \"Suicide\"]\n1. e3 b6 2. g3 a6 1-0\n");
  }

  nlohmann::json json_of(const std::string& command) {
    const Finished done = space_.run(command + " --json");
    EXPECT_EQ(done.status, 0) << done.text();
    return nlohmann::json::parse(done.lines.at(0));
  }

  std::map<std::string, nlohmann::json> explored(const std::string& flags) {
    std::map<std::string, nlohmann::json> moves;
    const nlohmann::json answer = json_of("misere explore " + flags);
    for (const nlohmann::json& move : answer.at("moves")) moves[move.at("san")] = move;
    return moves;
  }

  // Reads a repertoire's file, and gives the number of its lines.
  int read_repertoire(const std::string& flags, Color student) {
    const Finished done =
        space_.run("misere repertoire --force --nodes 500 --out out.pgn " + flags);
    EXPECT_EQ(done.status, 0) << done.text();
    answers_.clear();
    const std::string text = space_.get("out.pgn");
    pgn::Reader reader(pgn::lines_of(text), {});
    int lines = 0;
    while (const std::optional<pgn::Entry> chapter = reader.next())
      lines += read_line(chapter->game->line,
                         *GameRecord::start(chapter->game->start, chapter->game->rules), student);
    return lines;
  }

  Workspace space_;
  std::map<Key, Move> answers_;  // the student's

 private:
  int read_line(const pgn::Line& line, GameRecord game, Color student) {
    int lines = 1;
    for (const pgn::AnnotatedMove& each : line.moves) {
      for (const pgn::Line& variation : each.variations)
        lines += read_line(variation, game, student);
      if (game.side_to_move() == student) {
        EXPECT_EQ(answers_.emplace(game.recent_keys().back(), each.move).first->second, each.move);
      }
      game.play(each.move);
    }
    EXPECT_TRUE(game.outcome() || game.side_to_move() != student) << moves_text(game.moves());
    return lines;
  }
};

TEST_F(Theory, TheExplorerTellsProofsPublishedMovesAndEstimatesApart) {
  EXPECT_EQ(json_of("misere explore")["moves"][0]["move"], "e2e3");
  auto moves = explored("");
  EXPECT_THAT(moves, SizeIs(20));
  EXPECT_EQ(moves["e3"]["published"], "Watkins 2016");
  EXPECT_TRUE(moves["e3"]["proven"].is_null() && moves["g3"]["proven"].is_null());
  EXPECT_TRUE(moves["g3"]["score"].is_number() && moves["g3"]["line"].size() > 2);
  EXPECT_EQ(moves["h4"]["proven"], "loss");
  EXPECT_TRUE(moves["h4"]["score"].is_null() && moves["h4"]["plies"] > 10);
  EXPECT_FALSE(moves["e3"].contains("games"));
  EXPECT_TRUE(explored("--option OwnBook=false")["g3"]["score"].is_null());
  EXPECT_THAT(space_.run("misere explore --lang hu").text(),
              AllOf(HasSubstr("Hh3"), HasSubstr("becslés"), Not(HasSubstr("proven"))));
}

TEST_F(Theory, TheExplorerKnowsEveryMoveOfAnEnding) {
  const std::string fen = "8/8/8/3k4/8/8/8/K7 w";
  for (const auto& [san, move] : explored("--fen '" + fen + "'")) {
    const auto reply = solved(game_of("antichess", fen, move.at("move"))).verdict;
    EXPECT_EQ(move.at("proven"), reply == Verdict::kDrawn ? "draw"
                                 : reply == Verdict::kWon ? "loss"
                                                          : "win");
  }
  EXPECT_THAT(json_of("misere explore --fen '8/8/8/3k4/8/8/8/8 w'")["moves"], IsEmpty());
}

TEST_F(Theory, TheExplorerCountsEachGameOnceThroughTranspositions) {
  const auto counts = [&](const std::string& flags, const std::string& san) {
    const nlohmann::json move = explored("--moves 'e3 b6 g3' --games games.pgn " + flags).at(san);
    return std::array<int, 4>{move.at("games"), move.at("wins"), move.at("draws"),
                              move.at("losses")};
  };
  EXPECT_THAT(counts("", "a6"), ElementsAre(2, 1, 0, 1));
  EXPECT_THAT(counts("", "h6"), ElementsAre(1, 0, 1, 0));
  EXPECT_THAT(counts("", "Nf6"), ElementsAre(1, 0, 0, 0));
  EXPECT_THAT(counts("--games games.pgn", "a6"), ElementsAre(4, 2, 0, 2));
  EXPECT_THAT(counts("games.pgn games.pgn", "a6"), ElementsAre(6, 3, 0, 3));
  EXPECT_THAT(space_.run("misere explore --games games.pgn --player anna games.pgn").lines,
              ElementsAre(HasSubstr("unexpected argument 'games.pgn'")));
  EXPECT_THAT(counts("--player anna", "h6"), ElementsAre(0, 0, 0, 0));
  EXPECT_THAT(counts("--player anna --side black", "a6"), ElementsAre(1, 1, 0, 0));
  EXPECT_THAT(counts("--variant suicide", "a6")[0], 3);
  EXPECT_THAT(space_.run("misere explore --games games.pgn --player dora").lines,
              ElementsAre(HasSubstr("no game has the player 'dora'")));
}

TEST_F(Theory, ARepertoireHasOneMoveForTheStudentAndTheAskedSize) {
  for (const int lines : {1, 7, 60}) {
    EXPECT_EQ(read_repertoire("--side white --lines " + std::to_string(lines), kWhite), lines);
    EXPECT_EQ(move_text(answers_.at(game_of("antichess").recent_keys().back())), "e2e3");
  }
  EXPECT_EQ(read_repertoire("--side black --lines 30", kBlack), 30);
  EXPECT_EQ(read_repertoire("--side black --lines 5 --variant suicide --moves c4", kBlack), 5);
  EXPECT_THAT(space_.get("out.pgn"), AllOf(HasSubstr("Repertoire for Black"), HasSubstr("estimate"),
                                           Not(HasSubstr("by force"))));
  EXPECT_THAT(
      space_.run("misere repertoire --side white --variant suicide --nodes 0 --out none").lines,
      ElementsAre(HasSubstr("the book has no move")));
}

TEST_F(Theory, ARepertoireAnswersWhatIsMostPlayed) {
  const Key rare = game_of("antichess", "", "f2f3").recent_keys().back();
  read_repertoire("--side black --lines 3", kBlack);
  EXPECT_FALSE(answers_.contains(rare));
  space_.put("club.pgn", join(Strings(30, "1. f3 e6 0-1\n\n"), ""));
  read_repertoire("--side black --lines 3 --games club.pgn", kBlack);
  EXPECT_EQ(move_text(answers_.at(rare)), "d7d5");
}

TEST(Repertoire, IsSplitIntoImportsThatFitAndKeepsItsChaptersShort) {
  const Proof proof = proof_of(game_of("antichess", "", "d2d3"));
  const auto chapters =
      *to_repertoire(*study_of_proof(proof), proof.game(), kBlack, {.characters = 400});
  std::string whole;
  for (const pgn::Game& chapter : chapters) {
    EXPECT_LE(pgn::to_text(chapter).size(), 400);
    whole += pgn::to_text(chapter);
  }
  const Strings imports = to_imports(chapters, 700);
  EXPECT_GT(imports.size(), 1);
  EXPECT_EQ(join(imports, ""), whole);
  EXPECT_THAT(imports, Each(SizeIs(testing::Lt(700))));
  EXPECT_THAT(to_imports(chapters), ElementsAre(whole));
}

TEST_F(Theory, AnAnalysisAgreesWithTheBookAndSaysWhereItWasLeft) {
  const nlohmann::json reply = json_of("misere explore --moves g3")["moves"][0];
  space_.put("in.pgn", "1. g3 " + reply.at("san").get<std::string>() + " *");
  nlohmann::json game = json_of("misere analyse in.pgn --nodes 1000");
  EXPECT_EQ(game["left_book"], 1);
  EXPECT_EQ(game["book_move"], "e2e3");
  EXPECT_EQ(game["moves"][0]["best"], "e2e3");
  EXPECT_EQ(game["moves"][0]["judgement"], "good");
  EXPECT_EQ(game["moves"][1]["best"], reply.at("move"));
  EXPECT_EQ(game["moves"][1]["score"], reply.at("score"));
  EXPECT_THAT(space_.run("misere analyse in.pgn --nodes 1000").text(),
              HasSubstr("leaves the book, which plays 1. e3"));
  space_.put("in.pgn", "1. e3 *");
  game = json_of("misere analyse in.pgn --nodes 1000");
  EXPECT_TRUE(game.at("left_book").is_null() && game.at("book_move").is_null());
}

TEST_F(Theory, AnAnalysisJudgesVariationsAndReplacesItsOwnNotes) {
  space_.put("in.pgn", "1. e3 (1. d4 {mine} e5 (1... h6)) (1. --) 1... b6 (1... d5) *");
  const std::string analyse = "misere analyse --nodes 1000 --variations ";
  nlohmann::json game = json_of(analyse + "in.pgn");
  ASSERT_THAT(game["variations"], SizeIs(2));
  EXPECT_EQ(game["variations"][0]["moves"][0]["judgement"], "blunder");
  EXPECT_EQ(game["variations"][0]["variations"][0]["moves"][0]["move"], "h7h6");
  EXPECT_EQ(game["variations"][1]["ply"], 2);
  EXPECT_EQ(game["variations"][1]["moves"][0]["proven"], "loss");
  EXPECT_FALSE(json_of("misere analyse --nodes 1000 in.pgn").contains("variations"));
  ASSERT_EQ(space_.run(analyse + "in.pgn > once.pgn").status, 0);
  EXPECT_THAT(space_.get("once.pgn"), HasSubstr("1. d4 $4 { mine }"));
  ASSERT_EQ(space_.run(analyse + "once.pgn > twice.pgn").status, 0);
  EXPECT_EQ(space_.get("twice.pgn"), space_.get("once.pgn"));
}

}  // namespace
}  // namespace misere::test
