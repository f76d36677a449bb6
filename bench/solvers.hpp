#pragma once

namespace misere {

// Times the exact solvers from empty tables: pawn war, rabbit and the Nim games.
void add_solver_benchmarks();

}  // namespace misere
