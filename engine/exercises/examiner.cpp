#include "engine/exercises/examiner.hpp"

#include "engine/solver/solve.hpp"

namespace misere::exercises {

Examiner::BestLine Examiner::search(const GameRecord& game, std::uint64_t nodes) {
  const Limits limits{.nodes = nodes};
  SearchControl control(limits, Milliseconds(0));
  // Pawn war's solver doesn't say how long a win takes.
  const PlayingStyle style{.uses_solver = game.rules().variant == Variant::kRabbit};
  BestLine best;
  const auto keep_exact = [&best](const SearchProgress& found) {
    if (found.bound == Bound::kExact) best = {found.score, found.line};
  };
  const SearchResult result = player_.search(game, limits, style, control, keep_exact);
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
                                                         std::uint64_t nodes) {
  const Result<Solution> solution =
      solver::prove(game, {.hash_megabytes = 4, .nodes = nodes, .find_all_wins = true});
  return solution ? solution->winning_moves : std::nullopt;
}

Result<Examiner::Judgement> Examiner::judge(const GameRecord& game) {
  constexpr std::uint64_t kSolverNodes = 3'000'000;
  constexpr std::uint64_t kSearchNodes = 50'000;
  if (const std::optional<Outcome> outcome = game.refereed_outcome())
    return Judgement{outcome->winner == ~game.side_to_move(), {}};
  const Result<Solution> solution = solver::prove(
      game, {.hash_megabytes = 32, .nodes = kSolverNodes, .stops_once_not_lost = true});
  if (!solution) return solution.error();
  if (solution->verdict == Verdict::kLost)
    return Judgement{true, {search(game, kSearchNodes).moves.front()}};
  if (!solution->is_not_lost) return Judgement{std::nullopt, {}};
  const std::vector<Move> refutation = winning_line(game, kSearchNodes);
  return Judgement{false, refutation.empty() ? std::vector{solution->move} : refutation};
}

}  // namespace misere::exercises
