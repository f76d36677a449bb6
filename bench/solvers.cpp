#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <filesystem>
#include <functional>

#include "bench/benchmarks.hpp"
#include "engine/nim/advice.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/clock.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/session/session.hpp"
#include "engine/tablebase/generation.hpp"

namespace misere {
namespace {

void add_timed(const std::string& name, const std::function<void()>& work) {
  benchmark::RegisterBenchmark(name.c_str(), [work](benchmark::State& state) {
    while (state.KeepRunning()) work();
  })->Unit(benchmark::kMillisecond);
}

void add_board_game(const std::string& name, Variant variant, std::string_view fen) {
  add_timed("solve/" + name, [game = *game_from_fen(fen, {variant})] {
    benchmark::DoNotOptimize(solve(game)->nodes);
  });
}

GameRecord after_e3_and(std::string_view reply) {
  return *set_up_game({}, std::nullopt, std::array<std::string_view, 2>{"e2e3", reply});
}

void add_reply_to_e3(std::string_view reply) {
  add_timed("solve/e2e3_" + std::string(reply),
            [game = after_e3_and(reply)] { benchmark::DoNotOptimize(solve(game)->nodes); });
}

void add_verification() {
  benchmark::RegisterBenchmark("verify/e2e3_g8f6", [](benchmark::State& state) {
    const Solution solution = *solve(after_e3_and("g8f6"), {.wants_proof = true});
    const std::string bytes = encode_proof(**solution.proof);
    std::uint64_t nodes = 0;
    while (state.KeepRunning()) nodes += *verify(*decode_proof(bytes, "the proof"));
    state.SetItemsProcessed(static_cast<std::int64_t>(nodes));
  })->Unit(benchmark::kMillisecond);
}

// The whole answer: reading the position, solving it, choosing a move and explaining it.
void add_nim(const std::string& name, const nim::Rules& rules, const std::string& position) {
  add_timed("nim/" + name, [rules, position] {
    const auto game = nim::make_game(rules);
    benchmark::DoNotOptimize(nim::advice_text(*game, *game->parse(position)).size());
  });
}

}  // namespace

void add_solver_benchmarks() {
  for (const std::string_view reply : {"b8a6", "g7g6", "g8f6", "e7e5", "h7h6"})
    add_reply_to_e3(reply);
  add_verification();
  add_board_game("pawnwar_6", Variant::kPawnWar, "8/pppppp2/8/8/8/8/PPPPPP2/8 w");
  add_board_game("pawnwar_7", Variant::kPawnWar, "8/ppppppp1/8/8/8/8/PPPPPPP1/8 w");
  add_board_game("rabbit", Variant::kRabbit, variant_info(Variant::kRabbit).start_fen);

  constexpr nim::Count kLargest = ~nim::Count{0};
  Random random(1);
  std::string many_heaps;
  for (int heap = 0; heap < 100'000; ++heap) many_heaps += std::to_string(random.next()) + ' ';
  add_nim("take_64_bits", {nim::Kind::kTake}, std::to_string(kLargest));
  add_nim("21_64_bits", {.kind = nim::Kind::kTwentyOne, .target = kLargest, .players = 10}, "0");
  add_nim("100_64_bits", {.kind = nim::Kind::kHundred, .target = kLargest}, "0");
  add_nim("heaps_100000", {nim::Kind::kHeaps}, many_heaps);
  add_nim("grundy_1000000", {nim::Kind::kGrundy}, "1000000");
  add_nim("circle_10000", {nim::Kind::kCircle}, "10000");
  add_nim("candy_31_42_53", {nim::Kind::kCandy}, "31 42 53");
  add_nim("misere_grundy_60", {nim::Kind::kGrundy, true}, "60");
  add_nim("misere_circle_40", {nim::Kind::kCircle, true}, "40");
}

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
          const Result<std::uint64_t> bytes = plan ? plan->run(false) : plan.error();
          std::filesystem::remove_all(directory);
          if (!bytes) return state.SkipWithError(bytes.error().message().c_str());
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
