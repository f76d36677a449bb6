#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/search/transposition_table.hpp"

namespace misere {

// A line that the search has found, and the effort so far.
struct SearchProgress {
  int depth = 0;
  int selective_depth = 0;
  int rank = 1;  // among the lines of a MultiPV search
  Score score = kDraw;
  Bound bound = Bound::kExact;
  std::vector<Move> line{};
  std::uint64_t nodes = 0;
  double seconds = 0;
  int hash_permille = 0;
  std::uint64_t tablebase_hits = 0;  // in the endgame tables
};

struct SearchResult {
  Move best{};    // no move if the game is over
  Move ponder{};  // the expected reply, if one is known
  Score score = kDraw;
  std::uint64_t nodes = 0;
};

using ProgressListener = std::function<void(const SearchProgress&)>;

}  // namespace misere
