#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/subcommands.hpp"
#include "engine/platform/cpu.hpp"
#include "engine/search/limits.hpp"
#include "engine/session/bench.hpp"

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

Result<Task> bench_job(std::string_view text) {
  const auto depth = text.empty() ? Result<std::int64_t>(kBenchDepth)
                                  : parse_integer("the bench depth", text, 1, kDeepestIteration);
  if (!depth) return depth.error();
  return Task{[plies = static_cast<int>(*depth)](const auto& stop) -> Result<std::string> {
    const Result<BenchResult> result = run_bench(plies, stop);
    if (!result) return result.error();
    return bench_text(*result);
  }};
}

int bench_command(Words words) {
  const Usage usage{"misere bench",
                    "Searches fixed positions. The node count is the same on every run and CPU.",
                    {{"depth", "N", "How deep to search each position"}, kJsonFlag},
                    "  misere bench\n"
                    "  MISERE_CPU=portable misere bench --depth 14 --json"};
  return run_program(usage, words, bench);
}

}  // namespace misere
