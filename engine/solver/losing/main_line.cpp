#include "engine/solver/losing/main_line.hpp"

#include <algorithm>

#include "engine/solver/losing/step.hpp"

namespace misere::solver {
namespace {

Move most_promising_move(const Goal& goal, const MoveList& moves, Crew& crew) {
  const auto hardness = [&](Move move) {
    const Finding finding = crew.assess(Step(goal, move).goal);
    return std::pair(finding.numbers.proof, finding.size);
  };
  Move best = moves[0];
  auto best_hardness = hardness(best);
  for (const Move move : moves) {
    const auto next = hardness(move);
    if (goal.is_attackers_turn() ? next < best_hardness : next > best_hardness) {
      best = move;
      best_hardness = next;
    }
  }
  return best;
}

}  // namespace

std::vector<Move> main_line(Goal goal, Crew& crew) {
  constexpr std::size_t kLongestLine = 300;
  std::vector<Move> line;
  std::vector<Key> seen;
  while (line.size() < kLongestLine && std::count(seen.begin(), seen.end(), goal.key()) == 0) {
    const MoveList moves = legal_moves(goal.position);
    if (moves.empty() || goal.plies_left <= 0) break;
    const Finding finding = crew.oracles().find_with_move(goal).value_or(crew.assess(goal));
    if (!line.empty() && moves.size() > 1 && !finding.is_proven() && finding.effort == 0) break;
    line.push_back(finding.move ? finding.move : most_promising_move(goal, moves, crew));
    seen.push_back(goal.key());
    goal = goal.after(line.back());
  }
  return line;
}

}  // namespace misere::solver
