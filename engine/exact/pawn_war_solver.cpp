#include "engine/exact/pawn_war_solver.hpp"

#include "engine/games/pawn_war/movegen.hpp"
#include "engine/platform/cpu.hpp"

namespace misere {

PawnWarSolver::~PawnWarSolver() = default;

std::unique_ptr<PawnWarSolver> PawnWarSolver::create(Rules rules, std::span<std::uint64_t> table) {
  return with_cpu_path([&](auto path) { return make_pawn_war_solver<path>(rules, table); });
}

VerdictRange PawnWarSolver::solve(const PawnWarPosition& position, const Poll& poll) {
  const VerdictRange range = test(position, Verdict::kWon, poll);
  return range.most == Verdict::kWon ? range : test(position, Verdict::kDrawn, poll);
}

Move PawnWarSolver::move_that_gets(const PawnWarPosition& position, Verdict verdict) {
  MoveList moves;
  generate_moves(position, moves);
  for (const Move move : moves) {
    if (recall(position.after(move)).most <= -verdict) return move;
  }
  // The table has dropped that part of the proof.
  for (const Move move : moves) {
    if (solve(position.after(move), [] { return true; }).most <= -verdict) return move;
  }
  return {};
}

}  // namespace misere
