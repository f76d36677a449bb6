#include "engine/search/quick_search.hpp"

namespace misere {

Result<std::unique_ptr<QuickSearch>> QuickSearch::create(const NetsAndTables& nets_and_tables,
                                                         std::uint64_t nodes) {
  constexpr std::uint64_t kNodesForAMegabyte = 8000;
  constexpr std::uint64_t kLongestOverrun = 20;
  auto search = std::make_unique<QuickSearch>();
  search->style_.nets_and_tables = nets_and_tables;
  search->limits_ = {.nodes = kLongestOverrun * nodes, .soft_nodes = nodes};
  const auto megabytes =
      static_cast<int>(std::min<std::uint64_t>(1 + nodes / kNodesForAMegabyte, 64));
  const Status ready = search->pool_.prepare(Variant::kAntichess, 1, megabytes);
  if (!ready) return ready.error();
  return search;
}

SearchResult QuickSearch::search(const GameRecord& game, std::span<const Move> moves,
                                 std::uint64_t haste) {
  Limits limits = limits_;
  limits.soft_nodes = (*limits.soft_nodes + haste - 1) / haste;
  limits.search_moves.assign(moves.begin(), moves.end());
  return search(game.losing(), game.recent_keys(), limits);
}

SearchResult QuickSearch::search(const LosingPosition& position, std::span<const Key> recent_keys) {
  return search(position, recent_keys, limits_);
}

SearchResult QuickSearch::search(const LosingPosition& position, std::span<const Key> recent_keys,
                                 const Limits& limits) {
  SearchControl control(limits, Milliseconds(0));
  const AnyPosition any = position;
  RootSearch root(any, {recent_keys.begin(), recent_keys.end()}, limits, style_, control);
  return pool_.search(root);
}

}  // namespace misere
