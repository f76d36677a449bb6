#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "engine/tablebase/table_file.hpp"

namespace misere {

// Checks a table's checksums, and each of its positions against the positions after its moves.
// Those come from the ordinary move generator, which shares nothing with the retrograde one.
// Returns the number of positions. `on_progress` gets the share done, on the calling thread,
// and ends the check with an error by returning false.
Result<std::uint64_t> verify_table(const TableName& name, const std::string& directory, int threads,
                                   const std::function<bool(double)>& on_progress = {});

}  // namespace misere
