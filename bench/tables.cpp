#include "bench/tables.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <filesystem>

#include "engine/platform/clock.hpp"
#include "engine/tablebase/generation.hpp"

namespace misere {
namespace {

void add_generation(const char* name, const std::vector<Material>& tables) {
  benchmark::RegisterBenchmark(
      name,
      [tables](benchmark::State& state) {
        const auto directory =
            std::filesystem::temp_directory_path() /
            fmt::format("misere-bench-{}", Clock::now().time_since_epoch().count());
        while (state.KeepRunning()) {
          const auto plan = TableGeneration::plan(directory.string(), Variant::kSuicide, tables, 2);
          const Result<std::uint64_t> bytes = plan ? plan->run({}) : plan.error();
          std::filesystem::remove_all(directory);
          if (!bytes) return state.SkipWithError(bytes.error().message.c_str());
          state.counters["disk_bytes"] = static_cast<double>(*bytes);
        }
      })
      ->Unit(benchmark::kSecond)
      ->UseRealTime();
}

}  // namespace

void add_table_benchmarks() {
  add_generation("tables/3_men", Material::all(3));
  add_generation("tables/4_men", Material::all(4));
}

}  // namespace misere
