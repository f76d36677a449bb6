#pragma once

#include <cstdint>
#include <span>

#include "engine/core/cpu_path.hpp"
#include "engine/games/losing/position.hpp"

namespace misere {

struct Sample {
  LosingPosition position;
  Move move;  // one of its legal moves
};

// One pass over the samples, in the code of one CPU path. Each returns a sum of what it computed,
// so that the compiler can't skip the work.
template <CpuPath Path>
struct Kernels {
  static std::uint64_t generate(std::span<const Sample> samples);
  static std::uint64_t make(std::span<const Sample> samples);
  // No sample may have a capture.
  static std::uint64_t evaluate(std::span<const Sample> samples);
};

// Times the exact solvers from empty tables: pawn war, rabbit and the Nim games.
void add_solver_benchmarks();

// Times making endgame tables on two threads, in a temporary directory.
void add_table_benchmarks();

}  // namespace misere
