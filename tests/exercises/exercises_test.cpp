#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/exercises/board_exercises.hpp"
#include "engine/exercises/ending_play.hpp"
#include "engine/exercises/nim_exercises.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/solver/solve.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

using exercises::BoardExercise;

std::vector<BoardExercise> board_exercises(const std::string& rules, int level, std::size_t count) {
  exercises::BoardExercises maker(settings_of(rules).rules, level, 1);
  EXPECT_TRUE(maker.prepare());
  std::vector<BoardExercise> found;
  while (found.size() < count) found.push_back(maker.from_play().value());
  return found;
}

// Plain minimax, for the games that can't repeat.
bool wins_by_minimax(const AnyPosition& position, Color side, std::map<Key, bool>& known) {
  const MoveList moves = legal_moves(position);
  if (moves.empty()) return final_outcome(position).winner == side;
  const Key key = std::visit([](const auto& each) { return each.key(); }, position);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  const auto wins = [&](Move move) {
    return wins_by_minimax(position_after(position, move), side, known);
  };
  const bool result = side_to_move(position) == side
                          ? std::any_of(moves.begin(), moves.end(), wins)
                          : std::all_of(moves.begin(), moves.end(), wins);
  return known[key] = result;
}

// The verifier shares nothing with the solver but the rules.
bool wins_by_verified_proof(const GameRecord& game, Color side) {
  if (game.outcome()) return game.outcome()->winner == side;
  const Solution solution = *solver::prove(game, {.hash_megabytes = 16, .wants_proof = true});
  if (solution.verdict.value() == Verdict::kDrawn) return false;
  const Proof& proof = **solution.proof;
  EXPECT_EQ(error_of(verify(proof)), "no error");
  return proof.winner() == side;
}

void expect_true_answer(const BoardExercise& exercise) {
  GameRecord game = exercise.game;
  const Color us = game.side_to_move();
  const MoveList moves = legal_moves(game.position());
  std::map<Key, bool> known;
  std::vector<Move> winning;
  for (const Move move : moves) {
    game.play(move);
    const bool is_losing_chess = std::holds_alternative<LosingPosition>(game.position());
    if (is_losing_chess ? wins_by_verified_proof(game, us)
                        : wins_by_minimax(game.position(), us, known))
      winning.push_back(move);
    game.undo();
  }
  EXPECT_EQ(moves_text(exercise.winning), moves_text(winning)) << fen_of(game);
  EXPECT_LT(2 * winning.size(), moves.size());
  EXPECT_THAT(winning, Contains(exercise.line.front()));
  ASSERT_TRUE(play_moves(game, split_words(moves_text(exercise.line))));
  EXPECT_EQ(game.outcome().value().winner, us);
}

TEST(Exercises, HaveEveryWinningMoveInLosingChess) {
  for (const auto& [rules, level] :
       {std::pair{"antichess", 1}, {"antichess", 4}, {"suicide Promotion=file", 2}}) {
    for (const BoardExercise& exercise : board_exercises(rules, level, 3))
      expect_true_answer(exercise);
  }
}

TEST(Exercises, HaveEveryWinningMoveInTheSmallGames) {
  int checked = 0;
  for (const char* rules : {"rabbit", "pawnwar", "pawnwar Stuck=draws"}) {
    for (const BoardExercise& exercise : board_exercises(rules, 2, 8)) {
      const auto* pawns = std::get_if<PawnWarPosition>(&exercise.game.position());
      if (pawns != nullptr && popcount(pawns->occupied()) > 8) continue;
      expect_true_answer(exercise);
      ++checked;
    }
  }
  EXPECT_GE(checked, 12);
}

TEST(Exercises, RiseWithDepthAndQuietness) {
  const auto level = [](const std::string& fen, const std::string& moves) {
    return exercises::level_of(game_of("antichess", fen), game_of("antichess", fen, moves).moves());
  };
  EXPECT_EQ(level("5R2/8/3N2k1/8/8/8/8/8 w", "f8f6 g6f6 d6f5 f6f5"), 1);
  EXPECT_EQ(level("8/8/6b1/8/4p3/8/4N3/8 w", "e2c1 e4e3 c1d3 g6d3"), 2);
  EXPECT_EQ(level("8/8/7b/8/8/8/4PP2/1Q2K3 w", "f2f4 h6f4 e2e3 f4e3 b1c1 e3c1 e1d2 c1d2"), 2);
  std::size_t shorter = 0;
  for (int each = 1; each <= exercises::kLevels; ++each) {
    std::size_t plies = 0;
    for (const BoardExercise& exercise : board_exercises("rabbit", each, 3))
      plies += exercise.line.size();
    EXPECT_GT(plies, std::exchange(shorter, plies));
  }
}

TEST(Exercises, AMoveIsJudgedByProof) {
  exercises::Examiner examiner;
  ASSERT_TRUE(examiner.prepare(Variant::kAntichess));
  const std::string fen = "5R2/8/3N2k1/8/8/8/8/8 w";
  const auto right = *examiner.judge(game_of("antichess", fen, "f8f6"));
  EXPECT_EQ(right.is_right, true);
  EXPECT_EQ(moves_text(right.replies), "g6f6");
  const auto wrong = *examiner.judge(game_of("antichess", fen, "f8f1"));
  EXPECT_EQ(wrong.is_right, false);
  EXPECT_EQ(result_of(game_of("antichess", fen, "f8f1 " + moves_text(wrong.replies))), "0-1");
}

TEST(Exercises, ADrawnEndingIsDecidedByTheTables) {
  const std::string fen = "k6k/8/8/8/8/8/8/K6K w";
  exercises::Examiner examiner;
  ASSERT_TRUE(examiner.prepare(Variant::kAntichess));
  EXPECT_EQ(exercises::Examiner(nullptr).can_win(game_of("antichess", fen)), std::nullopt);
  EXPECT_EQ(examiner.can_win(game_of("antichess", fen)), false);
  EXPECT_THAT(examiner.winning_moves(game_of("antichess", fen), 100'000), Optional(IsEmpty()));
}

TEST(Exercises, AnEndingIsJudgedByItsAimAndTheFiftyMoves) {
  using exercises::Aim;
  const auto tables = Tablebase::in_memory();
  const auto judged = [&](const std::string& fen, const std::string& move, Aim aim) {
    return *exercises::judge_by_tables(*tables, game_of("antichess", fen, move), aim);
  };
  // After this move Black loses in 35 plies.
  const std::string rook = "8/8/8/8/8/3k4/8/R7 w - - ";
  const exercises::Judgement right = judged(rook + "64 60", "a1b1", Aim::kWin);
  EXPECT_EQ(right.is_right, true);
  EXPECT_EQ(moves_text(right.replies), "d3d4");
  EXPECT_EQ(judged(rook + "65 60", "a1b1", Aim::kWin).is_right, false);
  EXPECT_EQ(judged(rook + "65 60", "a1b1", Aim::kHold).is_right, true);
  EXPECT_EQ(judged(rook + "99 60", "a1b1", Aim::kHold).is_right, true);
  const exercises::Judgement wrong = judged(rook + "0 1", "a1a3", Aim::kHold);
  EXPECT_EQ(wrong.is_right, false);
  EXPECT_EQ(result_of(game_of("antichess", rook + "0 1", "a1a3 " + moves_text(wrong.replies))),
            "0-1");
}

// Tries every move, and follows each right one, as any learner of the page might.
void expect_every_move_decided(exercises::Examiner& examiner, GameRecord& game, int& tried) {
  for (const Move move : legal_moves(game.position())) {
    game.play(move);
    ++tried;
    const auto judgement = *examiner.judge(game);
    ASSERT_TRUE(judgement.is_right.has_value()) << fen_of(game);
    if (*judgement.is_right && !judgement.replies.empty()) {
      game.play(judgement.replies[0]);
      if (!game.refereed_outcome()) {
        EXPECT_TRUE(examiner.winning_moves(game, exercises::Examiner::kQuickNodes));
        expect_every_move_decided(examiner, game, tried);
      }
      game.undo();
    }
    game.undo();
  }
}

TEST(Exercises, AreJudgedQuicklyAfterEveryWinningMoveInLosingChess) {
  exercises::Examiner examiner;
  ASSERT_TRUE(examiner.prepare(Variant::kAntichess));
  // Every first move is decided at once, but after the right ones come some that are not.
  const GameRecord hard = game_of("antichess", "5b1r/3p1Rpp/8/8/1n6/8/3PP2P/2B2BNR b");
  EXPECT_TRUE(examiner.winning_moves(hard, 60'000));
  EXPECT_FALSE(examiner.judges_quickly(hard));
  int tried = 0;
  for (BoardExercise& exercise : board_exercises("antichess", 3, 2))
    expect_every_move_decided(examiner, exercise.game, tried);
  EXPECT_GT(tried, 20);
}

TEST(Exercises, GetTheirKeyFromThePositionAlone) {
  exercises::Examiner examiner;
  ASSERT_TRUE(examiner.prepare(Variant::kPawnWar));
  for (const BoardExercise& made : board_exercises("pawnwar", 2, 2)) {
    const BoardExercise solved = examiner.solve(made.game).value();
    EXPECT_EQ(moves_text(solved.winning), moves_text(made.winning));
    EXPECT_THAT(solved.winning, Contains(solved.line.front()));
    EXPECT_EQ(examiner.can_win(made.game), true);
  }
  const GameRecord lost = game_of("pawnwar", "8/8/8/8/8/7p/P7/8 w");
  EXPECT_EQ(examiner.can_win(lost), false);
  EXPECT_FALSE(examiner.solve(lost));
}

bool wins_nim(const nim::Game& game, const nim::Position& position,
              std::map<nim::Position, bool>& known) {
  if (game.is_over(position)) return game.rules().last_move_loses();
  if (const auto found = known.find(position); found != known.end()) return found->second;
  const std::vector<nim::Move> moves = game.moves(position, SIZE_MAX);
  const bool wins = std::any_of(moves.begin(), moves.end(), [&](nim::Move move) {
    return !wins_nim(game, game.after(position, move), known);
  });
  return known[position] = wins;
}

TEST(Exercises, OfNimNeverRepeatAndHaveEveryWinningMove) {
  for (std::size_t kind = 0; kind < nim::kGameNames.size(); ++kind) {
    for (int level = 1; level <= exercises::kLevels; ++level) {
      const nim::Rules rules{.kind = static_cast<nim::Kind>(kind),
                             .misere = kind < 2 && level == 2};
      exercises::NimExercises maker(rules, level, 1);
      std::set<nim::Position> seen;
      for (int number = 0; number < (MISERE_SANITIZED ? 3 : 50); ++number) {
        const exercises::NimExercise exercise = maker.next().value();
        ASSERT_TRUE(seen.insert(exercise.position).second);
        if (level > 2 || number % 10 != 0) continue;
        const auto game = nim::make_game(exercise.rules);
        std::map<nim::Position, bool> known;
        std::vector<nim::Move> winning = game->moves(exercise.position, SIZE_MAX);
        const auto moves = winning.size();
        std::erase_if(winning, [&](nim::Move move) {
          return wins_nim(*game, game->after(exercise.position, move), known);
        });
        EXPECT_THAT(exercise.winning, ::testing::UnorderedElementsAreArray(winning));
        EXPECT_TRUE(!winning.empty() && 2 * winning.size() < moves);
      }
    }
  }
}

TEST(Puzzles, TheSameSeedGivesTheSameExercises) {
  const auto made = [](const std::string& seed) {
    return run_line("misere puzzles --variant pawnwar --count 3 --json --seed " + seed).lines;
  };
  const Lines first = made("0");
  EXPECT_EQ(made("0"), first);
  EXPECT_NE(made("1"), first);
  ASSERT_THAT(first, SizeIs(3));
  const auto exercise = nlohmann::json::parse(first[0]);
  EXPECT_EQ(exercise["level"], 1);
  EXPECT_THAT(moves_of(game_of("pawnwar", exercise["fen"])),
              ::testing::IsSupersetOf(exercise["winning"].get<Strings>()));
}

TEST(Puzzles, NimHasTheFormOfTheNimCommand) {
  const auto exercise = nlohmann::json::parse(
      run_line("misere puzzles --nim circle --count 1 --level 3 --json").lines.at(0));
  const auto solved = nlohmann::json::parse(
      run({"misere", "nim", "circle", exercise["position"], "--json"}).lines.at(0));
  EXPECT_EQ(exercise["winning"], solved["winning"]);
}

TEST(Puzzles, ComeFromGamesAndSayWhenThereAreTooFew) {
  const TemporaryFile games(
      "1. g3 *\n\n[FEN \"8/8/8/8/8/5R2/8/3b4 w\"]\n\n1. Rf5 Be2 *\n\n[FEN \"8/8/8/5R2/8/8/8/4b3 "
      "w\"]\n\n1. Rf4 *\n");
  const Finished done = run_line("misere puzzles --count 9 --json --from " + games.path());
  EXPECT_THAT(done.lines,
              Contains(AllOf(HasSubstr("8/8/8/5R2/8/8/8/4b3 w"), HasSubstr("\"source\":3"))));
  EXPECT_THAT(done.lines.back(), MatchesRegex("only [1-8] of 9 exercises were found"));
  EXPECT_EQ(done.status, 1);
}

TEST(Puzzles, AWorksheetHasSixAPageAndItsKeyApart) {
  const TemporaryDirectory directory;
  const std::string path = directory.path_of("sheet.html");
  ASSERT_EQ(run_line("misere puzzles --variant rabbit --count 7 --lang hu --html " + path).status,
            0);
  const std::string sheet = read_file(path);
  const auto count = [&sheet](const std::string& part) {
    int found = 0;
    for (std::size_t at = sheet.find(part); at != std::string::npos; at = sheet.find(part, at + 1))
      ++found;
    return found;
  };
  EXPECT_EQ(count("<section class=\"sheet\">"), 2);
  EXPECT_EQ(count("<figure>"), 7);
  EXPECT_EQ(count("<li>Nyerő lépések: "), 7);
  EXPECT_GT(sheet.find("Nyerő lépések"), sheet.rfind("</figure>"));
}

TEST(Puzzles, BadUsageIsRefused) {
  for (const auto& [flags, cause] :
       Refusals{{"--level 6", "--level"},
                {"--count 0", "--count"},
                {"--nim chess", "no Nim game 'chess'"},
                {"--nim heaps --variant rabbit", "--variant can't be used with --nim"},
                {"--misere", "--misere needs --nim"},
                {"--nim 21 --misere", "doesn't apply"},
                {"--from missing.pgn", "'missing.pgn'"}}) {
    const Finished refused = run_line("misere puzzles " + flags);
    EXPECT_THAT(refused.lines, ElementsAre(HasSubstr(cause)));
    EXPECT_EQ(refused.status, 2);
  }
}

}  // namespace
}  // namespace misere::test
