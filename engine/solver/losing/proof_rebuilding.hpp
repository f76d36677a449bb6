#pragma once

#include "engine/proof/proof_book.hpp"
#include "engine/solver/losing/choices.hpp"
#include "engine/solver/solve.hpp"

namespace misere::solver {

// The attacker's moves: its choices wherever the clock allows them, and elsewhere the proofs'.
struct Strategy {
  const Choices& choices;
  const ProofBook& proofs;
};

// The verified proof that follows a strategy. Of the options it takes the threads and `stop`.
Result<Proof> rebuild_proof(const GameRecord& game, Color winner, Strategy strategy,
                            const SolveOptions& options);

}  // namespace misere::solver
