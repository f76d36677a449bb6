#pragma once

#include "engine/tablebase/table.hpp"

namespace misere {

// Fills the family's head, which must be empty and have room for its plies.
void solve_table(Table& head, const TableFamily& family);

// The most memory that this takes beside the tables.
std::size_t working_bytes(const Layout& layout);

}  // namespace misere
