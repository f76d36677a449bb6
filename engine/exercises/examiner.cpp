#include "engine/exercises/examiner.hpp"

#include <algorithm>

#include "engine/exercises/ending_play.hpp"
#include "engine/solver/solve.hpp"
#include "engine/tablebase/made_tables.hpp"

namespace misere::exercises {
namespace {

constexpr std::uint64_t kLineNodes = 50'000;

// Whether the solver decides this position quickly, and every one that can follow it.
bool is_always_quick(const AnyPosition& position) {
  constexpr int kFewPawns = 10;
  const auto* pawns = std::get_if<PawnWarPosition>(&position);
  return pawns != nullptr ? popcount(pawns->occupied()) <= kFewPawns
                          : std::holds_alternative<RabbitPosition>(position);
}

std::optional<std::vector<Move>> proven_wins(const GameRecord& game, std::uint64_t nodes) {
  const Result<Solution> solution =
      solver::prove(game, {.hash_megabytes = 4, .nodes = nodes, .find_all_wins = true});
  return solution ? solution->winning_moves : std::nullopt;
}

}  // namespace

bool Examiner::is_ending(const GameRecord& game) const {
  const auto* position = std::get_if<LosingPosition>(&game.position());
  return tables_ && position != nullptr && Tablebase::suits(*position) &&
         popcount(position->board().occupied()) <= MadeTables::kMostMen && !game.outcome();
}

bool Examiner::affords_tables(const GameRecord& game, std::uint64_t nodes) const {
  constexpr std::uint64_t kWorkOfANode = 2;
  return is_ending(game) &&
         MadeTables::whole_work(game.losing(), kWorkOfANode * nodes, [] { return true; });
}

std::vector<Move> Examiner::line_by_tables(const GameRecord& game, std::uint64_t nodes) const {
  return affords_tables(game, nodes) ? best_line_on_demand(*tables_, game) : std::vector<Move>();
}

Examiner::BestLine Examiner::search(const GameRecord& game, std::uint64_t nodes) {
  const Limits limits{.nodes = nodes};
  SearchControl control(limits, Milliseconds(0));
  // Pawn war's solver doesn't say how long a win takes.
  const PlayingStyle style{.uses_solver = game.rules().variant == Variant::kRabbit};
  BestLine best;
  const auto keep_exact = [&best](const SearchProgress& found) {
    if (found.bound == Bound::kExact) best = {found.score, found.line};
  };
  const SearchResult result = pool_.search(game, limits, style, control, keep_exact);
  return best.moves.empty() ? BestLine{result.score, {result.best}} : best;
}

std::vector<Move> Examiner::winning_line(GameRecord game, std::uint64_t nodes) {
  const Color winner = game.side_to_move();
  const auto start = static_cast<std::ptrdiff_t>(game.moves().size());
  // A line may stop short, as at a pawn race that is decided by counting.
  while (!game.outcome()) {
    const BestLine best = search(game, nodes);
    if (!is_win(game.side_to_move() == winner ? best.score : -best.score)) return {};
    for (const Move move : best.moves) game.play(move);
  }
  if (game.outcome()->winner != winner) return {};
  return {game.moves().begin() + start, game.moves().end()};
}

std::optional<std::vector<Move>> Examiner::winning_moves(const GameRecord& game,
                                                         std::uint64_t nodes) const {
  // Most exercises are proven in far less time than a table takes.
  constexpr std::uint64_t kNodesBeforeTables = 10'000;
  if (nodes > kNodesBeforeTables && is_ending(game)) {
    if (auto found = proven_wins(game, kNodesBeforeTables)) return found;
    if (affords_tables(game, nodes)) {
      if (const auto moves = rank_moves_on_demand(*tables_, game))
        return moves_that_meet(Aim::kWin, *moves);
    }
  }
  return proven_wins(game, nodes);
}

std::optional<bool> Examiner::can_win(const GameRecord& game) const {
  const Result<Solution> solution =
      solver::prove(game, {.hash_megabytes = 4, .nodes = kQuickNodes});
  if (solution && solution->verdict) return solution->verdict == Verdict::kWon;
  if (!affords_tables(game, kQuickNodes)) return std::nullopt;
  const auto moves = rank_moves_on_demand(*tables_, game);
  return moves ? std::optional(meets(Aim::kWin, moves->front().value)) : std::nullopt;
}

std::optional<BoardExercise> Examiner::solve(const GameRecord& game) {
  constexpr std::uint64_t kSolverNodes = 1'000'000;
  const std::optional<std::vector<Move>> winning = winning_moves(game, kSolverNodes);
  if (!winning || winning->empty()) return std::nullopt;
  std::vector<Move> line = winning_line(game, kLineNodes);
  if (line.empty()) line = line_by_tables(game, kSolverNodes);
  const bool is_sound = !line.empty() && std::count(winning->begin(), winning->end(), line[0]) > 0;
  return BoardExercise{game, *winning, is_sound ? line : std::vector{winning->front()}};
}

Result<Judgement> Examiner::judge(const GameRecord& game) {
  constexpr std::uint64_t kSolverNodes = 3'000'000;
  if (const std::optional<Outcome> outcome = game.refereed_outcome())
    return Judgement{outcome->winner == ~game.side_to_move(), {}};
  // First the very proof that judges_quickly() has seen succeed.
  std::optional<bool> keeps_win;
  if (!game.moves().empty() && !is_always_quick(game.position())) {
    GameRecord before = game;
    before.undo();
    if (const auto winning = winning_moves(before, kQuickNodes))
      keeps_win = std::count(winning->begin(), winning->end(), game.moves().back()) > 0;
  }
  if (keeps_win == true) return Judgement{true, {defence(game)}};
  if (!keeps_win.has_value() && affords_tables(game, kSolverNodes)) {
    if (Result<Judgement> judgement = judge_by_tables(*tables_, game, Aim::kWin)) return judgement;
  }

  const Result<Solution> solution =
      solver::prove(game, {.hash_megabytes = 32,
                           .nodes = keeps_win.has_value() ? kQuickNodes : kSolverNodes,
                           .stops_once_not_lost = true});
  if (!solution) return solution.error();
  if (solution->verdict == Verdict::kLost) return Judgement{true, {defence(game)}};
  if (!solution->is_not_lost && !keeps_win.has_value()) return Judgement{std::nullopt, {}};
  const std::vector<Move> refutation = winning_line(game, kLineNodes);
  if (!refutation.empty()) return Judgement{false, refutation};
  return Judgement{false, {solution->is_not_lost ? solution->move : defence(game)}};
}

bool Examiner::judges_quickly(GameRecord game) {
  constexpr int kMostPositions = 40;
  Walk walk{{}, kMostPositions};
  return judges_quickly(game, walk);
}

bool Examiner::judges_quickly(GameRecord& game, Walk& walk) {
  if (game.refereed_outcome() || is_always_quick(game.position())) return true;
  // Where nothing can recur, the way to a position makes no difference.
  const std::vector<Key> keys = game.recent_keys();
  if (keys.size() == 1 && !walk.seen.insert(keys[0]).second) return true;
  if (--walk.positions_left < 0) return false;
  const std::optional<std::vector<Move>> winning = winning_moves(game, kQuickNodes / 4);
  if (!winning || winning->empty()) return false;
  for (const Move move : *winning) {
    game.play(move);
    if (!game.refereed_outcome()) {
      game.play(defence(game));
      if (!judges_quickly(game, walk)) return false;
      game.undo();
    }
    game.undo();
  }
  return true;
}

Move Examiner::defence(const GameRecord& game) {
  constexpr std::uint64_t kNodes = 20'000;
  const MoveList moves = legal_moves(game.position());
  if (moves.size() == 1) return moves[0];
  pool_.forget();
  return search(game, kNodes).moves.front();
}

}  // namespace misere::exercises
