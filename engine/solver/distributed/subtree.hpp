#pragma once

#include <functional>
#include <string>

#include "engine/solver/dfpn/goal.hpp"
#include "engine/solver/dfpn/proof_number_table.hpp"
#include "engine/storage/bytes.hpp"

// The top of a search as a tree of moves and values, for a checkpoint or another machine. It has
// no keys, so any release can read it. docs/formats.md has the layout.
namespace misere::solver {

// Takes the children of the goal, and of every position below it that had at least `least_work`.
void put_subtree(std::string& bytes, const ProofNumberTable& table, const Goal& goal,
                 float least_work);

// Stores what the table has not worked on more itself. False if the bytes are malformed.
// `on_leaf` gets the values that come without any of their children.
[[nodiscard]] bool get_subtree(
    ByteReader& bytes, ProofNumberTable& table, const Goal& goal,
    const std::function<void(const Goal&, const NodeValue&)>& on_leaf = {});

// The most values in so many bytes.
constexpr std::uint64_t most_nodes_in(std::size_t bytes) { return bytes / 12; }

void put_value(std::string& bytes, const NodeValue& value);
std::optional<NodeValue> get_value(ByteReader& bytes);

}  // namespace misere::solver
