#pragma once

#include <atomic>

#include "engine/tablebase/table.hpp"

namespace misere {

// Fills the family's head, which must be empty and have room for its plies. Once `stop` is set, it
// returns soon, and the table is of no use.
void solve_table(Table& head, const TableFamily& family, const std::atomic<bool>& stop);

// The most memory that this takes beside the tables.
std::size_t working_bytes(const Layout& layout);

}  // namespace misere
