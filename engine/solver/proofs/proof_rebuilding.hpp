#pragma once

#include "engine/book/proof_book.hpp"
#include "engine/solver/dfpn/solve_options.hpp"
#include "engine/solver/proofs/winning_moves.hpp"

namespace misere::solver {

// The attacker's moves: its choices wherever the clock allows them, and elsewhere the proofs'.
struct Strategy {
  const WinningMoves& choices;
  const ProofBook& proofs;
};

// The verified proof that follows a strategy. Of the options it takes the threads and `stop`.
Result<Proof> rebuild_proof(const GameRecord& game, Color winner, Strategy strategy,
                            const SolveOptions& options);

}  // namespace misere::solver
