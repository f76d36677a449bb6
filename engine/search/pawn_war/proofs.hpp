#pragma once

#include <memory>

#include "engine/exact/pawn_war_solver.hpp"
#include "engine/rules/score.hpp"
#include "engine/search/control.hpp"

namespace misere {

// Runs the solver in turns with a search, and corrects the search's scores by what it proves.
// The solver gets most of the time until it has the answer, and needs no clock of its own.
class RootProofs {
 public:
  RootProofs(const PawnWarPosition& root, std::span<std::uint64_t> memory, NodeCounter& nodes);

  // Gives the solver its turn on the root.
  void work_on_root();
  // `score` is the search's. If it makes the move the best so far, the solver looks into that move.
  Score correct(Move move, Score score, Score alpha);

 private:
  VerdictRange recall(const PawnWarPosition& position) const;
  VerdictRange work_on(const PawnWarPosition& position);
  Score within(VerdictRange range, Score score) const;

  const PawnWarPosition& root_;
  NodeCounter& nodes_;
  std::unique_ptr<PawnWarSolver> solver_;
  VerdictRange root_range_;
};

}  // namespace misere
