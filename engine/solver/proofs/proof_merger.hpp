#pragma once

#include <optional>
#include <vector>

#include "engine/book/proof_book.hpp"
#include "engine/solver/dfpn/solve_options.hpp"

namespace misere::solver {

// Joins the proofs of all defences into the proof of an earlier position, without any search. It
// keeps 16 bytes for each of their positions, and needs only one of them in memory at a time.
class ProofMerger {
 public:
  // Verifies the proof. `name` stands for it in an error.
  Status add(const Proof& proof, const std::string& name);

  // These need a proof to have been added.
  Rules rules() const { return games_.front().rules(); }
  // The moves that the games of all proofs start with.
  Result<GameRecord> common_start() const;
  // The error names the defences that have no proof. The result is verified.
  Result<Proof> merge_at(const GameRecord& root, const SolveOptions& options) &&;

 private:
  std::vector<GameRecord> games_;
  std::vector<ProofBook::Entry> entries_;
  Color winner_ = kWhite;
};

}  // namespace misere::solver
