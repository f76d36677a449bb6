#include "engine/solver/proofs/proof_rebuilding.hpp"

#include "engine/proof/verifier.hpp"
#include "engine/solver/proofs/proof_builder.hpp"

namespace misere::solver {

Result<Proof> rebuild_proof(const GameRecord& game, Color winner, Strategy strategy,
                            const SolveOptions& options) {
  const auto pool = DfpnPool::create(game, {}, 1, options.threads);
  if (!pool) return pool.error();
  const auto advise = [strategy](const Goal& goal) -> std::optional<WinningMove> {
    if (!goal.is_attackers_turn()) return std::nullopt;
    // A choice below may need more plies than the move that it replaces, so none is given up.
    const auto plies = static_cast<std::uint8_t>(goal.plies_left);
    if (const auto choice = strategy.choices.find(goal)) return {{goal.key(), choice->move, plies}};
    const std::optional<ProofBook::Entry> entry = strategy.proofs.find(goal.position);
    return entry ? std::optional(WinningMove{goal.key(), entry->move, plies}) : std::nullopt;
  };
  Result<Proof> proof = ProofBuilder::build(
      game, winner, **pool,
      {.threads = options.threads, .deadline = {.stop = options.stop}, .advise = advise});
  if (!proof) return proof;
  const Result<std::uint64_t> checked = verify(*proof);
  if (!checked) return Error{"the proof is false " + checked.error().message()};
  return proof;
}

}  // namespace misere::solver
