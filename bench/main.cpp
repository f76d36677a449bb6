#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "bench/benchmarks.hpp"
#include "commands/common/command_line.hpp"
#include "commands/common/console.hpp"
#include "engine/core/random.hpp"
#include "engine/notation/fen.hpp"
#include "engine/perft/perft.hpp"
#include "engine/pgn/game.hpp"
#include "engine/pgn/reader.hpp"
#include "engine/platform/cpu.hpp"
#include "engine/session/bench.hpp"
#include "protocol/protocol.hpp"

namespace misere {
namespace {

// Positions of random games: too many for the branch predictor to learn by heart.
std::vector<Sample> random_samples(bool with_captures) {
  constexpr std::size_t kCount = 20'000;
  Random random(1);
  std::vector<Sample> samples;
  while (samples.size() < kCount) {
    for (GameRecord game = new_game({}); !game.outcome();) {
      const MoveList moves = legal_moves(game.position());
      const Move move = moves[random.below(moves.size())];
      if (with_captures || !is_capture(game.position(), move)) {
        samples.push_back({game.losing(), move});
      }
      game.play(move);
    }
  }
  return samples;
}

// Times `work`, which returns the number of items that it handled, on one CPU path.
void add(std::string_view name, CpuPath path, const std::function<std::uint64_t()>& work) {
  const std::string full_name = fmt::format("{}/{}", name, cpu_path_name(path));
  benchmark::RegisterBenchmark(full_name.c_str(), [path, work](benchmark::State& state) {
    if (!select_cpu_path(cpu_path_name(path))) return state.SkipWithError("unsupported CPU path");
    std::uint64_t items = 0;
    while (state.KeepRunning()) items += work();
    state.SetItemsProcessed(static_cast<std::int64_t>(items));
  })->Unit(benchmark::kMillisecond);
}

template <class PickKernel>
void add_kernel(std::string_view name, CpuPath path, const std::vector<Sample>& samples,
                PickKernel pick) {
  add(name, path, [samples, pick] {
    benchmark::DoNotOptimize(with_cpu_path(pick)(samples));
    return samples.size();
  });
}

void add_pgn_reading() {
  Random random(1);
  std::string text;
  for (int count = 0; count < 1000; ++count) {
    GameRecord game = new_game({});
    while (!game.outcome()) {
      const MoveList moves = legal_moves(game.position());
      game.play(moves[random.below(moves.size())]);
    }
    text += pgn::to_text(pgn::Game::of(game));
  }
  add("read_pgn", CpuPath::portable, [text] {
    pgn::Reader reader(pgn::lines_of(text), {});
    std::uint64_t games = 0;
    while (reader.next()) ++games;
    return games;
  });
}

void add_benchmarks() {
  add_pgn_reading();
  const std::vector<Sample> all = random_samples(true);
  const std::vector<Sample> quiet = random_samples(false);
  for (const CpuPath path : supported_cpu_paths()) {
    add_kernel("generate_moves", path, all, [](auto on) { return &Kernels<on>::generate; });
    add_kernel("make_move", path, all, [](auto on) { return &Kernels<on>::make; });
    add_kernel("evaluate", path, quiet, [](auto on) { return &Kernels<on>::evaluate; });
    add("perft", path, [] { return perft(new_game({}).position(), 6)->leaves; });
    add("search", path, [] { return run_bench(kBenchDepth, false)->nodes; });
  }
}

}  // namespace
}  // namespace misere

int main(int argc, char** argv) {
  std::vector<char*> arguments(argv, argv + argc);
  std::string json_format = "--benchmark_format=json";
  for (char*& argument : arguments) {
    if (std::string_view(argument) == "--json") argument = json_format.data();
    if (std::string_view(argument) == "--version") {
      misere::print_line(misere::name_and_version());
      return misere::kDone;
    }
  }
  benchmark::Initialize(&argc, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(argc, arguments.data())) return misere::kBadUsage;
  misere::add_benchmarks();
  misere::add_solver_benchmarks();
  misere::add_table_benchmarks();
  const bool ran = benchmark::RunSpecifiedBenchmarks() > 0;
  benchmark::Shutdown();
  return ran ? misere::kDone : misere::kBadUsage;
}
