#pragma once

#include <functional>

#include "engine/book/making/tree_graph.hpp"
#include "engine/book/study/game_counts.hpp"

namespace misere {

struct FrontierPlan {
  const GameRecord& start;
  const GameCounts& games;
  int every_move_plies;  // from the start
  // Which positions are this process's to search.
  std::function<bool(const LosingPosition&)> is_ours{};
};

// The positions outside the tree that it needs most, the first first: the way to the start, every
// move of the first plies, and then those that a game is likeliest to reach.
std::vector<LosingPosition> frontier_of(const TreeGraph& graph, const FrontierPlan& plan,
                                        std::size_t count);

}  // namespace misere
