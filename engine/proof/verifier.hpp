#pragma once

#include <functional>

#include "engine/proof/proof.hpp"

namespace misere {

struct VerifiedNode {
  const LosingPosition& position;
  Proof::Node node;
  int plies_to_reset;  // the most until the next capture or pawn move, or the end
};

// Checks a proof by the rules alone, and returns the number of its positions. An error gives the
// moves from the root to the fault. `on_node` gets each position once all below it is checked.
Result<std::uint64_t> verify(const Proof& proof,
                             const std::function<void(const VerifiedNode&)>& on_node = {});

}  // namespace misere
