#pragma once

#include <functional>
#include <string>

#include "engine/solver/losing/finding_table.hpp"
#include "engine/solver/losing/goal.hpp"
#include "engine/storage/bytes.hpp"

// The top of a search as a tree of moves and findings, for a checkpoint or another machine. It has
// no keys, so any release can read it. docs/formats.md has the layout.
namespace misere::solver {

// Takes the children of the goal, and of every position below it that had at least `least_effort`.
void put_notes(std::string& bytes, const FindingTable& table, const Goal& goal, float least_effort);

// Stores what the table has not worked on more itself. False if the notes are malformed.
// `on_leaf` gets the findings that come without any of their children.
[[nodiscard]] bool get_notes(ByteReader& bytes, FindingTable& table, const Goal& goal,
                             const std::function<void(const Goal&, const Finding&)>& on_leaf = {});

// The most findings in so many bytes.
constexpr std::uint64_t most_notes_in(std::size_t bytes) { return bytes / 12; }

void put_finding(std::string& bytes, const Finding& finding);
std::optional<Finding> get_finding(ByteReader& bytes);

}  // namespace misere::solver
