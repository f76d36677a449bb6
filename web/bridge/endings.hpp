#pragma once

#include "engine/tablebase/tablebase.hpp"

namespace misere::page {

// The worker's tables, which carry over from one request to the next.
const std::shared_ptr<const Tablebase>& page_tables();

}  // namespace misere::page
