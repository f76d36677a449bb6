#pragma once

#include <functional>

#include "engine/proof/proof.hpp"

namespace misere {

struct VerifiedNode {
  const LosingPosition& position;
  Proof::Node node;
  int plies_to_reset;  // the most until the next capture or pawn move, or the end
};

using OnVerifiedNode = std::function<void(const VerifiedNode&)>;
// Vouches for the win where a line ends before the game does, and gives its plies to a reset.
using OnOpenLeaf = std::function<Result<int>(const LosingPosition&, Proof::Node)>;

// Checks a proof by the rules alone, and returns the number of its positions. An error gives the
// moves from the root to the fault. `on_node` gets each position once all below it is checked.
Result<std::uint64_t> verify(const Proof& proof, const OnVerifiedNode& on_node = {},
                             const OnOpenLeaf& on_leaf = {});

// These serve for Watkins's trees too.
bool is_same_position(const LosingPosition& left, const LosingPosition& right);
// Whether a node has the winner's one move, or every defence, or is the end of a won game.
Status check_moves(const LosingPosition& position, const MoveList& legal,
                   std::span<const Proof::Branch> branches, Color winner);
std::string fault_text(const std::vector<Move>& line, const Error& fault);

}  // namespace misere
