#pragma once

#include <memory>

#include "engine/book/book.hpp"
#include "engine/nnue/network.hpp"

namespace misere {

class Tablebase;

// What the losing-chess search and solver know beside the rules.
struct NetsAndTables {
  Book book() const { return {proofs.get(), tree.get()}; }

  std::shared_ptr<const Network> network = Network::built_in();
  std::shared_ptr<const Tablebase> tablebase{};  // may be null
  std::shared_ptr<const ProofBook> proofs{};     // may be null
  // The solver's cost network. Null for the built-in one, which is unpacked only when it is needed.
  std::shared_ptr<const Network> costs{};
  std::shared_ptr<const OpeningTree> tree{};  // the user's; may be null
};

}  // namespace misere
