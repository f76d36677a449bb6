#pragma once

#include <functional>

#include "engine/proof/watkins_tree.hpp"

namespace misere {

struct TreeCheck {
  // Whether a side wins a leaf with its 50-move count, or why that can't be told.
  std::function<Result<bool>(const LosingPosition&, Color)> wins_leaf;
  std::function<void(std::uint64_t nodes)> on_progress{};
};

struct TreeReport {
  std::uint64_t nodes = 0;
  std::uint64_t table_leaves = 0;  // that are won
  std::uint64_t open_leaves = 0;   // whose result can't be told
  std::string first_open_leaf{};   // where it is, and why
};

// Checks every node and every link by the rules, with the 50-move rule. The tree is a proof if no
// leaf is left open. An error gives the moves from the root to the fault. It takes the same memory
// for a tree of any size: 8 MB, and up to 128 MB of the file's pages.
Result<TreeReport> verify(const WatkinsTree& tree, const TreeCheck& check);

}  // namespace misere
