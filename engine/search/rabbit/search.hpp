#pragma once

#include <memory>

#include "engine/search/tree_search.hpp"

namespace misere {

std::unique_ptr<TreeSearch> make_rabbit_search();

}  // namespace misere
