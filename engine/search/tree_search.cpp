#include "engine/search/tree_search.hpp"

#include "engine/platform/cpu.hpp"
#include "engine/search/losing/search.hpp"

namespace misere {

TreeSearch::~TreeSearch() = default;

std::unique_ptr<TreeSearch> make_tree_search(Variant /*variant*/, TranspositionTable& table) {
  return with_cpu_path([&table](auto path) { return make_losing_search<path>(table); });
}

}  // namespace misere
