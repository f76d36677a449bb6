#include "engine/session/bench.hpp"

#include <nlohmann/json.hpp>

#include "engine/platform/cpu.hpp"
#include "engine/search/limits.hpp"
#include "protocol/cli/console.hpp"
#include "protocol/cli/game_flags.hpp"
#include "protocol/subcommands/subcommands.hpp"

namespace misere {
namespace {

Result<ExitStatus> bench(const Arguments& arguments) {
  const auto depth = arguments.integer("depth", 1, kDeepestIteration, kBenchDepth);
  if (!depth) return depth.error();
  const Result<BenchResult> result = run_bench(static_cast<int>(*depth), false);
  if (!result) return result.error();
  if (arguments.has("json")) {
    print_json({{"nodes", result->nodes},
                {"nps", per_second(result->nodes, result->seconds)},
                {"seconds", result->seconds},
                {"cpu_path", cpu_path_name(active_cpu_path())}});
  } else {
    print_line(bench_text(*result));
  }
  return kDone;
}

}  // namespace

int bench_command(Words words) {
  const Usage usage{"misere bench",
                    "Searches fixed positions. The node count is the same on every run and CPU.",
                    {{"depth", "N", "How deep to search each position"}, kJsonFlag},
                    "  misere bench\n"
                    "  MISERE_CPU=portable misere bench --depth 14 --json"};
  return run_program(usage, words, bench);
}

}  // namespace misere
