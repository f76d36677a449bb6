#pragma once

#include <vector>

#include "bench/train/quick_search.hpp"
#include "bench/train/sample.hpp"

namespace misere::train {

// The samples of some games. They depend on nothing but the arguments.
std::vector<Sample> play_games(QuickSearch& search, int games, Rules rules, std::uint64_t seed);

}  // namespace misere::train
