#include <fmt/format.h>

#include "engine/exact/pawn_war_solver.hpp"
#include "engine/games/pawn_war/pawn_board.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/move_advice.hpp"
#include "engine/search/pawn_war/book.hpp"
#include "engine/session/session.hpp"
#include "tests/support/engine.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

const Strings kPawnWarRules = {"pawnwar", "pawnwar Stuck=draws", "pawnwar EnPassant=false",
                               "pawnwar EnPassant=false Stuck=draws"};

Verdict verdict_of(Score score) {
  if (!is_decided(score)) return Verdict::kDrawn;
  return is_win(score) ? Verdict::kWon : Verdict::kLost;
}

std::string first_pawns(int count) {
  const std::string gap = count < 8 ? std::to_string(8 - count) : "";
  return fmt::format("8/{1}{0}/8/8/8/8/{2}{0}/8 w", gap, std::string(count, 'p'),
                     std::string(count, 'P'));
}

// "Black", "draw", or White's winning moves.
std::string published_form(const Solution& solution) {
  if (solution.verdict.value() != Verdict::kWon)
    return solution.verdict == Verdict::kLost ? "Black" : "draw";
  MoveList moves;
  for (const Move move : *solution.winning_moves) moves.push(move);
  return list_moves(moves, [](Move move) { return square_name(move.to()); });
}

// The results of Oren Livne and Sami Liedes, in the order of kPawnWarRules.
TEST(PawnWarSolver, ReproducesThePublishedResults) {
  const std::vector<Strings> results = {{"Black", "draw", "Black", "draw"},
                                        {"Black", "Black", "Black", "Black"},
                                        {"Black", "draw", "Black", "draw"},
                                        {"b4 c4", "b4 c4", "b4 c4", "draw"},
                                        {"Black", "draw", "Black", "draw"},
                                        {"c4 d4", "c4 d4", "c4 d4", "draw"},
                                        {"c4 e4"}};  // the other rules would take half a minute
  for (int pawns = 1; pawns <= (MISERE_SANITIZED ? 4 : 7); ++pawns) {
    for (std::size_t rules = 0; rules < results[pawns - 1].size(); ++rules) {
      const GameRecord game = game_of(kPawnWarRules[rules], first_pawns(pawns));
      EXPECT_EQ(published_form(*solve(game, {.find_all_wins = true})), results[pawns - 1][rules])
          << pawns << ' ' << kPawnWarRules[rules];
    }
  }
}

// One table serves all the positions, and is small enough to overflow, so a key that wrongly joins
// mirrored or shifted positions would show.
TEST(PawnWarSolver, AgreesWithAPlainSearchAndSoDoesTheRaceCount) {
  Random random(11);
  int races = 0;
  for (const std::string& rules : kPawnWarRules) {
    std::vector<std::uint64_t> memory(1 << 12);
    const auto solver = PawnWarSolver::create(settings_of(rules).rules, memory);
    for (int round = 0; round < (MISERE_SANITIZED ? 30 : 1000); ++round) {
      GameRecord game = game_of(rules, random_pawn_war_fen(3 + random.below(5), random));
      if (!game.outcome()) game.play(random_move(game, random));  // for en-passant squares
      if (game.outcome()) continue;
      SCOPED_TRACE(rules + ' ' + fen_of(game));
      const auto& position = std::get<PawnWarPosition>(game.position());
      const Score truth = ExactScores().of(position);
      const VerdictRange range = solver->solve(position, [] { return true; });
      ASSERT_TRUE(range.is_exact());
      ASSERT_EQ(range.least, verdict_of(truth));

      const PawnBoard board = PawnBoard::of(position);
      const int race = board.race_length(position.rules().en_passant);
      if (race == 0) continue;
      ++races;
      const bool wins = position.rules().stuck == Stuck::kLoses || board.they_outlast(race);
      ASSERT_GE(truth, wins ? win_in(2 * race - 1) : kDraw);
    }
  }
  EXPECT_GT(races, 20);
}

TEST(PawnWarSolver, OutOfTimeMeansUnknownWithAMove) {
  const Solution solution = *solve(
      game_of("pawnwar"), {.hash_megabytes = 1, .time = Milliseconds(0), .find_all_wins = true});
  EXPECT_FALSE(solution.verdict);
  EXPECT_FALSE(solution.winning_moves);
  EXPECT_TRUE(solution.move);
}

TEST(PawnWarSearch, WinsSoonestAndLosesLatest) {
  Random random(12);
  for (const std::string& rules : kPawnWarRules) {
    const auto session = session_of(rules);
    for (int round = 0; round < (MISERE_SANITIZED ? 10 : 150); ++round) {
      const GameRecord game = game_of(rules, random_pawn_war_fen(3 + random.below(4), random));
      if (game.outcome()) continue;
      session->game() = game;
      const SearchResult result = session->search({.depth = 40});
      ExactScores exact;
      ASSERT_EQ(result.score, exact.of(game.position())) << rules << ' ' << fen_of(game);
      ASSERT_EQ(exact.after(game.position(), result.best), result.score)
          << rules << ' ' << fen_of(game);
      ASSERT_EQ(exact.after(game.position(), solve(game)->move), result.score)
          << rules << ' ' << fen_of(game);
    }
  }
}

TEST(PawnWarSearch, PlaysWhatTheSolverProvesBeyondItsOwnDepth) {
  for (const char* rules : {"pawnwar", "pawnwar Stuck=draws Threads=2"}) {
    const SearchResult result = session_of(rules, first_pawns(4))->search({.depth = 8});
    EXPECT_THAT(move_text(result.best), AnyOf("b2b4", "c2c4"));
    EXPECT_EQ(result.score, kProvenWin);
  }
}

TEST(PawnWarSearch, KeepsToTheSearchMovesEvenIfAnotherWins) {
  const SearchResult result = session_of("pawnwar", first_pawns(4))
                                  ->search({.depth = 10, .search_moves = {spelt_move("a2a3")}});
  EXPECT_EQ(move_text(result.best), "a2a3");
  EXPECT_LE(result.score, -kProvenWin);
}

TEST(PawnWarBook, OpensWithAPublishedWinUnderTheDefaultRulesOnly) {
  const SearchResult result = session_of("pawnwar")->search({.depth = 1});
  EXPECT_THAT(move_text(result.best), AnyOf("b2b4", "c2c4", "f2f4", "g2g4"));
  EXPECT_EQ(result.score, kProvenWin);
  EXPECT_LT(session_of("pawnwar EnPassant=false")->search({.depth = 1}).score, kProvenWin);
}

TEST(PawnWarBook, EveryLineIsLegalAndTheLongestIsProvenAgain) {
  std::string longest;
  for (const std::string_view line : pawn_war_book_lines()) {
    EXPECT_TRUE(is_lost_by_book(
        std::get<PawnWarPosition>(game_of("pawnwar", "", std::string(line)).position())));
    if (line.size() > longest.size()) longest = line;
  }
  if (!MISERE_SANITIZED) {
    EXPECT_EQ(solve(game_of("pawnwar", "", longest), {.hash_megabytes = 64})->verdict,
              Verdict::kLost);
  }
}

}  // namespace
}  // namespace misere::test
