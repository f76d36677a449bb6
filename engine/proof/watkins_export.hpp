#pragma once

#include <string>

#include "engine/proof/proof.hpp"

namespace misere {

struct ExportedTree {
  std::string bytes;
  std::uint32_t nodes;
};

// The file of a WatkinsTree. The proof must be verified. A line ends at `men_of_a_leaf` men or
// fewer, and is left to endgame tables.
Result<ExportedTree> to_watkins_tree(const Proof& proof, int men_of_a_leaf = 0);

}  // namespace misere
