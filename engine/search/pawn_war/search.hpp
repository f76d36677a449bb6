#pragma once

#include <memory>

#include "engine/core/cpu_path.hpp"
#include "engine/search/tree_search.hpp"

namespace misere {

// The solver keeps its results in the memory that the table has lent out.
template <CpuPath Path>
std::unique_ptr<TreeSearch> make_pawn_war_search(TranspositionTable& table);

}  // namespace misere
