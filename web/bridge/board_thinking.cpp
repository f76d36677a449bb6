#include "engine/eval/evaluate.hpp"
#include "engine/messages/play.hpp"
#include "engine/perft/perft.hpp"
#include "engine/session/bench.hpp"
#include "engine/session/session.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"
#include "web/bridge/endings.hpp"

namespace misere::page {
namespace {

constexpr int kLongestMilliseconds = 3'600'000;
// A phone has to be able to give it.
constexpr int kSolverMegabytes = 192;

Milliseconds time_allowed(const Request& request) {
  return Milliseconds(request.number("milliseconds", 1, kLongestMilliseconds, 1000));
}

Result<GameRecord> unfinished_game(const Request& request) {
  Result<GameRecord> game = board_game(request.game, request.language);
  if (game && game->refereed_outcome()) return Error{say::kGameIsOver(request.language)};
  return game;
}

Result<std::unique_ptr<Session>> session_for(const Request& request, Settings settings) {
  const Result<GameRecord> game = unfinished_game(request);
  if (!game) return game.error();
  settings.rules = game->rules();
  settings.move_overhead_ms = 0;
  settings.tablebase_path = kNoTables;
  Result<std::unique_ptr<Session>> session = Session::create(settings);
  if (!session) return session;
  (*session)->game() = *game;
  (*session)->use_tables(page_tables());
  return session;
}

// As on Lichess.
std::string shown_score(Score for_white) {
  if (is_certain(for_white) && !is_decided(for_white)) return for_white > 0 ? "1-0" : "0-1";
  return for_white == kDraw ? "0.00" : score_text(for_white);
}

}  // namespace

Answer choose_board_move(const Request& request) {
  const int level = request.number("level", 0, Skill::kFullStrength, Skill::kFullStrength);
  const auto session = session_for(request, {.skill_level = level});
  if (!session) return session.error();
  const Move best = (*session)->search({.move_time = time_allowed(request)}).best;
  return next_move_json((*session)->game(), best, request.language);
}

// A first look, then the solver, and then the search for the rest of the time.
Answer analyse_board(const Request& request) {
  const int lines = request.number("lines", 1, 10, 1);
  const auto made = session_for(request, {.hash_megabytes = 32, .multi_pv = lines});
  if (!made) return made.error();
  Session& session = **made;
  const GameRecord& game = session.game();
  const Clock::time_point start = Clock::now();
  const Milliseconds time = time_allowed(request);
  int proven_lines = 0;
  std::optional<Verdict> verdict;
  const auto show = [&](const SearchProgress& found, int rank) {
    const Score score =
        verdict == Verdict::kLost ? std::min(found.score, -kProvenWin) : found.score;
    const Score for_white = game.side_to_move() == kWhite ? score : -score;
    if (rank > lines) return;
    tell("progress",
         {{"rank", rank},
          {"depth", found.depth},
          {"score", shown_score(for_white)},
          {"whiteShare", expected_result(for_white)},
          {"line", line_json(game, game.moves().size(), found.line, request.language)}});
  };
  SearchProgress best;
  const auto report = [&](const SearchProgress& found) {
    if (proven_lines > 0 && found.rank == 1) {
      best.depth = found.depth;
      show(best, 1);
    } else if (found.rank == 1) {
      best = found;
    }
    show(found, found.rank + proven_lines);
  };

  Limits rest;
  std::uint64_t nodes = 0;
  if (std::holds_alternative<LosingPosition>(game.position())) {
    nodes = session.search({.move_time = time / 50}, report).nodes;
    const Result<Solution> solution = solve(
        game,
        {.hash_megabytes = 32, .time = time / 8, .nets_and_tables = session.nets_and_tables()});
    if (solution) verdict = solution->verdict;
    if (verdict == Verdict::kWon && !is_win(best.score)) {
      best.score = kProvenWin;
      best.line = solution->line;
      show(best, ++proven_lines);
      for (const Move move : legal_moves(game.position())) {
        if (move != solution->move) rest.search_moves.push_back(move);
      }
      if (rest.search_moves.empty()) return Json(nodes);
    }
  }
  rest.move_time = std::max(time - time_since(start), Milliseconds(1));
  return Json(nodes + session.search(rest, report).nodes);
}

Answer solve_board(const Request& request) {
  const Result<GameRecord> game = unfinished_game(request);
  if (!game) return game.error();
  Clock::time_point last_report = Clock::now();
  const auto report = [&last_report](const SolveProgress& progress) {
    if (time_since(last_report) < Milliseconds(250)) return;
    last_report = Clock::now();
    tell("progress", progress.nodes);
  };
  // In an ending the tables need the memory, or those of three pawns are made more than once.
  const auto* position = std::get_if<LosingPosition>(&game->position());
  const int for_tables = position != nullptr && page_tables()->may_make(*position)
                             ? kSolverMegabytes - 32
                             : Tablebase::kDefaultMegabytes;
  SolveOptions options{.hash_megabytes = kSolverMegabytes - for_tables,
                       .time = time_allowed(request),
                       .on_progress = report};
  choose_book({}, options.nets_and_tables);
  options.nets_and_tables.tablebase = Tablebase::in_memory(for_tables);
  const Result<Solution> solution = solve(*game, options);
  if (!solution) return solution.error();

  Json answer = {{"proven", solution->verdict.has_value()}, {"nodes", solution->nodes}};
  const Color mover = game->side_to_move();
  answer["winner"] = solution->verdict.value_or(Verdict::kDrawn) == Verdict::kDrawn
                         ? Json()
                         : Json(int{solution->verdict == Verdict::kWon ? mover : ~mover});
  std::vector<Move> line = solution->line;
  if (line.empty() && solution->move) line = {solution->move};
  answer["line"] = line_json(*game, game->moves().size(), line, request.language);
  return answer;
}

Answer count_moves(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  const auto counts = perft(game->position(), request.number("depth", 0, kDeepestPerft, 1));
  return counts ? Answer(Json(counts->leaves)) : counts.error();
}

Answer count_bench(const Request& /*request*/) {
  const std::atomic<bool> never = false;
  const Result<BenchResult> result = run_bench(kBenchDepth, never);
  return result ? Answer(Json(bench_text(*result))) : result.error();
}

}  // namespace misere::page
