#pragma once

#include <memory>

#include "engine/nnue/network.hpp"

namespace misere {

class ProofBook;
class Tablebase;

// What the losing-chess search and solver know beside the rules.
struct NetsAndTables {
  std::shared_ptr<const Network> network = Network::built_in();
  std::shared_ptr<const Tablebase> tablebase{};  // may be null
  std::shared_ptr<const ProofBook> proofs{};     // may be null
  // The solver's cost network. Null for the built-in one, which is unpacked only when it is needed.
  std::shared_ptr<const Network> costs{};
};

}  // namespace misere
