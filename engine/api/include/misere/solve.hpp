#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <misere/game.hpp>
#include <optional>
#include <string>

namespace misere::v1 {

// With perfect play, for the side to move.
enum class Verdict { kUnknown, kWin, kDraw, kLoss };

struct SolveOptions {
  std::optional<std::chrono::milliseconds> time{};
  int hash_megabytes = 1024;                // at most
  const std::atomic<bool>* stop = nullptr;  // another thread may set it
  int threads = 1;                          // for losing chess
};

struct Solution {
  Verdict verdict = Verdict::kUnknown;  // if time or memory ran out, or it was stopped
  std::string move{};                   // a best one, or the most promising; empty if there is none
  std::uint64_t nodes = 0;
};

// Proves who wins. Without a time or a stop, a hard position may never end.
Result<Solution> solve(const Game& game, const SolveOptions& options = {});

}  // namespace misere::v1
