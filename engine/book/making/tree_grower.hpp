#pragma once

#include <atomic>

#include "engine/book/making/tree_frontier.hpp"
#include "engine/platform/clock.hpp"
#include "engine/search/nets_and_tables.hpp"

namespace misere {

struct GrowthPlan {
  FrontierPlan frontier;
  std::uint64_t nodes;  // of a search
  std::size_t positions = OpeningTree::kMostPositions;
  std::optional<Milliseconds> time{};
  int threads = 1;
  NetsAndTables nets_and_tables{};  // without the book, so that the tree judges for itself
  const std::atomic<bool>* stop = nullptr;
  // The graph is whole then. This may save it, or absorb others and rebuild it.
  std::function<Status()> after_each_round{};
};

// Adds positions until a limit, or until the start is decided. The graph is whole afterwards.
Status grow(TreeGraph& graph, const GrowthPlan& plan);

}  // namespace misere
