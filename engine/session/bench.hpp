#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/games/game_record.hpp"

namespace misere {

inline constexpr int kBenchDepth = 11;

struct BenchResult {
  std::uint64_t nodes = 0;
  double seconds = 0;
};

// Openings, middlegames and endings of every losing-chess variant.
std::vector<GameRecord> bench_games();

// Searches those with one thread and fixed settings. The node count is a fingerprint of the search
// and the evaluation: it is the same on every run and CPU.
Result<BenchResult> run_bench(int depth, const std::atomic<bool>& stop);

// "N nodes M nps"
std::string bench_text(const BenchResult& result);

}  // namespace misere
