#include "engine/session/bench.hpp"

#include <fmt/format.h>

#include <array>

#include "engine/notation/fen.hpp"
#include "engine/search/thread_pool.hpp"

namespace misere {
namespace {

struct BenchPosition {
  Variant variant;
  std::string_view fen;
};

constexpr std::array<BenchPosition, 12> kPositions = {{
    {Variant::kAntichess, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"},
    {Variant::kAntichess, "rnbqkbnr/p1pppppp/8/1p6/8/4P3/PPPP1PPP/RNBQKBNR w - - 0 2"},
    {Variant::kAntichess, "rn1qkbnr/p1pp1ppp/4p3/8/8/2P1P3/PP1P1P1P/RNBQK1N1 b - - 0 6"},
    {Variant::kAntichess, "1n2k1nr/3p1ppp/4p3/8/8/1P2P3/3P1P1P/1N2K1N1 w - - 0 12"},
    {Variant::kAntichess, "4k1n1/3pp3/6p1/8/8/1P6/3PP1P1/3QK3 b - - 0 15"},
    {Variant::kAntichess, "8/3k1p2/8/7p/8/1P6/P3K3/R7 w - - 0 22"},
    {Variant::kAntichess, "8/8/8/8/8/3k4/8/1R6 b - - 0 30"},
    {Variant::kAntichess, "8/1P4k1/8/8/8/8/1K4p1/8 w - - 0 30"},
    {Variant::kGiveaway, "r3k2r/p1pp1ppp/4p3/8/8/1P2P3/P2P1PPP/R3K2R w KQkq - 0 10"},
    {Variant::kGiveaway, "4k2r/5p1p/8/1p6/8/6P1/P3P3/R3K3 b Qk - 0 18"},
    {Variant::kSuicide, "rnb1k3/pp1p1p2/8/8/8/6P1/PP2PP2/RN2K3 w - - 0 11"},
    {Variant::kSuicide, "8/p4p2/7p/2p5/2P5/7P/P4P2/8 w - - 0 25"},
}};

}  // namespace

std::vector<GameRecord> bench_games() {
  std::vector<GameRecord> games;
  games.reserve(kPositions.size());
  for (const auto& [variant, fen] : kPositions) games.push_back(*game_from_fen(fen, {variant}));
  return games;
}

Result<BenchResult> run_bench(int depth, const std::atomic<bool>& stop) {
  constexpr int kHashMegabytes = 8;
  ThreadPool pool;
  if (const Status ready = pool.prepare(Variant::kAntichess, 1, kHashMegabytes); !ready)
    return ready.error();

  const Limits limits{.depth = depth, .stop = &stop};
  BenchResult result;
  for (const GameRecord& game : bench_games()) {
    pool.forget();
    SearchControl control(limits, Milliseconds(0));
    result.nodes += pool.search(game, limits, {}, control).nodes;
    result.seconds += control.seconds();
    if (stop) return Error{"bench was stopped before its end"};
  }
  return result;
}

std::string bench_text(const BenchResult& result) {
  return fmt::format("{} nodes {} nps", result.nodes, per_second(result.nodes, result.seconds));
}

}  // namespace misere
