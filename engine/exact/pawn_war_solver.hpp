#pragma once

#include <functional>
#include <memory>
#include <span>

#include "engine/core/cpu_path.hpp"
#include "engine/exact/verdict.hpp"
#include "engine/games/pawn_war/position.hpp"

namespace misere {

// Proves who wins a pawn war. It can be stopped at any time, and goes on from its table.
class PawnWarSolver {
 public:
  // Called every kNodesBetweenPolls nodes; false stops the work.
  using Poll = std::function<bool()>;
  static constexpr std::uint64_t kNodesBetweenPolls = 256;

  // The table's memory must be zeroed, or come from a solver for the same rules.
  static std::unique_ptr<PawnWarSolver> create(Rules rules, std::span<std::uint64_t> table);

  PawnWarSolver() = default;
  PawnWarSolver(const PawnWarSolver&) = delete;
  PawnWarSolver& operator=(const PawnWarSolver&) = delete;
  virtual ~PawnWarSolver();

  // Finds out whether the side to move gets at least `goal`, which is a draw or a win. Unless it
  // was stopped, the range that it returns answers that.
  virtual VerdictRange test(const PawnWarPosition& position, Verdict goal, const Poll& poll) = 0;
  // What is known without any search.
  virtual VerdictRange recall(const PawnWarPosition& position) const = 0;
  virtual std::uint64_t nodes() const = 0;

  // Exact, unless it was stopped.
  VerdictRange solve(const PawnWarPosition& position, const Poll& poll);
  // A move that gets a draw or a win, which the position has been proven to offer.
  Move move_that_gets(const PawnWarPosition& position, Verdict verdict);
};

template <CpuPath Path>
std::unique_ptr<PawnWarSolver> make_pawn_war_solver(Rules rules, std::span<std::uint64_t> table);

}  // namespace misere
