#include "engine/search/quick_search.hpp"

#include "engine/search/iterative_deepening.hpp"

namespace misere {
namespace {

constexpr std::uint64_t kLongestOverrun = 20;

}  // namespace

Result<std::unique_ptr<QuickSearch>> QuickSearch::create(const Knowledge& knowledge,
                                                         std::uint64_t nodes) {
  constexpr std::uint64_t kNodesForAMegabyte = 8000;
  std::unique_ptr<QuickSearch> search(new QuickSearch(knowledge, nodes));
  const Status ready =
      search->tt_.resize(std::min<std::size_t>(1 + nodes / kNodesForAMegabyte, 64));
  if (!ready) return ready.error();
  search->tree_ = make_tree_search(Variant::kAntichess, search->tt_, search->cache_);
  return search;
}

void QuickSearch::forget() {
  tt_.clear();
  tree_->forget();
}

QuickSearch::BestMove QuickSearch::search(const LosingPosition& position,
                                          std::span<const Key> recent_keys) {
  return search(position, recent_keys, nodes_, {.nodes = kLongestOverrun * nodes_});
}

QuickSearch::BestMove QuickSearch::search(const LosingPosition& position,
                                          std::span<const Key> recent_keys, std::uint64_t nodes,
                                          const Limits& limits) {
  return search(position, recent_keys, legal_moves(position), nodes, limits);
}

QuickSearch::BestMove QuickSearch::search(const GameRecord& game, const MoveList& moves) {
  return search(std::get<LosingPosition>(game.position()), game.recent_keys(), moves, nodes_,
                {.nodes = kLongestOverrun * nodes_});
}

QuickSearch::BestMove QuickSearch::search(const LosingPosition& position,
                                          std::span<const Key> recent_keys, const MoveList& moves,
                                          std::uint64_t nodes, const Limits& limits) {
  SearchControl control(limits, Milliseconds(0));
  const AnyPosition root = position;
  tt_.start_search();
  tree_->nodes() = NodeCounter(control);
  tree_->set_root({.position = root,
                   .recent_keys = recent_keys,
                   .knowledge = knowledge_,
                   .parameters = parameters_});
  IterativeDeepening deepening(*tree_, {moves.begin(), moves.end()}, 1);
  const RootMove& best = deepening.lines().front();
  deepening.run(1, kDeepestIteration,
                [&] { return tree_->nodes().count() < nodes && !is_certain(best.score); });
  return {best.move(), best.score};
}

QuickSearch::BestMove QuickSearch::search(const GameRecord& game) {
  return search(std::get<LosingPosition>(game.position()), game.recent_keys());
}

}  // namespace misere
