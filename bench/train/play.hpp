#pragma once

#include <cstdint>
#include <string>

#include "engine/core/result.hpp"
#include "engine/search/knowledge.hpp"

namespace misere::train {

struct PlayPlan {
  std::string path;
  std::uint64_t samples = 0;  // that the file should hold in the end
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  int threads = 1;
  Knowledge knowledge{};
};

// Adds self-play samples to the file until it has enough, and returns how many it has.
Result<std::uint64_t> play(const PlayPlan& plan);

}  // namespace misere::train
