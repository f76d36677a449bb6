#pragma once

#include "engine/parts/part_verifier.hpp"
#include "engine/solver/proofs/proof_builder.hpp"

namespace misere::solver {

// Spells out a proven win as verified parts, in bounded memory. Their lines end at earlier parts,
// and at the tables on disk.
class PartBuilder {
 public:
  static constexpr std::uint64_t kMostPositions = 1 << 20;

  using Keep = std::function<Status(const Part&)>;

  // `keep` gets each part after those that it cites. Its claim is added to `claims` then.
  PartBuilder(DfpnPool& pool, ProofBuilder::Plan plan, Claims& claims, Keep keep,
              std::uint64_t most_positions = kMostPositions);

  // The last part is the goal's own, even if that has a claim already. It claims the plies left.
  Status build(const Goal& goal);

 private:
  Status keep(Proof proof, const Goal& goal);

  DfpnPool& pool_;
  ProofBuilder::Plan plan_;
  Claims& claims_;
  Keep keep_;
  std::shared_ptr<const Tablebase> tables_;  // on disk; may be null
};

}  // namespace misere::solver
