#include <benchmark/benchmark.h>

#include "bench/benchmarks.hpp"
#include "engine/games/losing/movegen.hpp"
#include "engine/nnue/evaluator.hpp"

namespace misere {

template <CpuPath Path>
std::uint64_t Kernels<Path>::generate(std::span<const Sample> samples) {
  std::uint64_t sum = 0;
  for (const Sample& sample : samples) {
    MoveList moves;
    generate_moves(sample.position, moves);
    sum += static_cast<std::uint64_t>(moves.size());
  }
  return sum;
}

template <CpuPath Path>
std::uint64_t Kernels<Path>::make(std::span<const Sample> samples) {
  std::uint64_t sum = 0;
  for (const Sample& sample : samples) {
    LosingPosition next = sample.position.after(sample.move);
    benchmark::DoNotOptimize(next);
    sum += next.key();
  }
  return sum;
}

template <CpuPath Path>
std::uint64_t Kernels<Path>::evaluate(std::span<const Sample> samples) {
  Evaluator evaluator;
  evaluator.use(*Network::built_in());
  std::uint64_t sum = 0;
  for (const auto& [position, move] : samples) {
    const LosingMoveGenerator generator(position);
    const Tactics tactics(position.board(), position.side_to_move(), generator.reach());
    sum += static_cast<std::uint64_t>(evaluator.evaluate(tactics, false));
  }
  return sum;
}

template struct Kernels<kThisPath>;

}  // namespace misere
