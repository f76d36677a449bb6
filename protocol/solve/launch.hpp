#pragma once

#include "engine/core/text.hpp"
#include "engine/solver/losing/cluster.hpp"

namespace misere {

// `misere solve` on one machine of a cluster, or alone if that is null. Returns the exit status.
int solve_on(solver::Cluster* cluster, Words words);

// Whether mpirun has started this process as one of several.
bool is_one_of_several_ranks();
// Turns this process into the program that is linked with MPI. It returns only if that fails.
Error become_mpi_solver(Words words);

}  // namespace misere
