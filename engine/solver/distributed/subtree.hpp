#pragma once

#include <functional>
#include <span>
#include <string>

#include "engine/solver/dfpn/goal.hpp"
#include "engine/solver/dfpn/proof_number_table.hpp"
#include "engine/storage/bytes.hpp"

// The top of a search as a tree of moves and values, for a checkpoint or another machine. It has
// no keys, so any release can read it. docs/formats.md has the layout.
namespace misere::solver {

struct KnownChild : ForcedSequence {
  NodeValue value;
};

// Those that have had work, and whose value doesn't depend on the path.
std::vector<KnownChild> known_children(const ProofNumberTable& table, const Goal& goal);

// The positions with the most work get their children first, and the roots always do.
struct SubtreeLimits {
  float least_work = 0;
  std::size_t most_nodes = SIZE_MAX;
  int mantissa_bits = 8;  // of a proof or disproof number; at most 8
};

// Returns the number of nodes.
std::size_t put_subtrees(std::string& bytes, const ProofNumberTable& table,
                         std::span<const Goal> roots, SubtreeLimits limits = {});

struct SavedNode {
  const Goal& goal;
  NodeValue value;
  bool is_leaf = false;
};

using OnSavedNode = std::function<void(const SavedNode&)>;

// A parent comes before its children. False if the bytes are malformed.
[[nodiscard]] bool get_subtrees(ByteReader& bytes, std::span<const Goal> roots,
                                const OnSavedNode& on_node);
// As version 1 of a checkpoint has them.
[[nodiscard]] bool get_first_subtrees(ByteReader& bytes, std::span<const Goal> roots,
                                      const OnSavedNode& on_node);
// The most values in so many bytes.
constexpr std::uint64_t most_nodes_in(std::size_t bytes) { return bytes / 8; }

// Stores what the table has not worked on more itself.
void merge(ProofNumberTable& table, const SavedNode& node);
// For a search that nobody has checked. What it has solved stays open, with numbers that lead the
// search to the same result soon, and only once that is needed.
void merge_as_hint(ProofNumberTable& table, const SavedNode& node);

// Without rounding.
void put_value(std::string& bytes, const NodeValue& value);
std::optional<NodeValue> get_value(ByteReader& bytes);

}  // namespace misere::solver
