#pragma once

#include "engine/proof/proof.hpp"
#include "engine/solver/dfpn/solve_options.hpp"

namespace misere::solver {

// Replaces costly branches by cheaper wins, in rounds of growing effort. It ends when more effort
// is unlikely to pay, at the options' time or at their `stop`, with the smallest proof so far,
// which is verified. `name` stands for the proof in an error.
Result<Proof> shorten(Proof proof, const std::string& name, const SolveOptions& options);

}  // namespace misere::solver
