#pragma once

#include <memory>

#include "engine/core/cpu_path.hpp"
#include "engine/search/tree_search.hpp"

namespace misere {

template <CpuPath Path>
std::unique_ptr<TreeSearch> make_losing_search(TranspositionTable& table);

}  // namespace misere
