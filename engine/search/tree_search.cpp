#include "engine/search/tree_search.hpp"

#include "engine/platform/cpu.hpp"

namespace misere {

TreeSearch::~TreeSearch() = default;

SearchNeeds search_needs(Variant variant) {
  return {variant != Variant::kRabbit, variant == Variant::kPawnWar ? 3 : 0};
}

std::unique_ptr<TreeSearch> make_tree_search(Variant variant, TranspositionTable& tt,
                                             EvaluationCache& cache) {
  if (variant == Variant::kRabbit) return make_rabbit_search();
  return with_cpu_path([&](auto path) {
    return variant == Variant::kPawnWar ? make_pawn_war_search<path>(tt)
                                        : make_losing_search<path>(tt, cache);
  });
}

}  // namespace misere
