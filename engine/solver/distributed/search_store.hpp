#pragma once

#include "engine/solver/distributed/checkpoint.hpp"
#include "engine/solver/proofs/proof_builder.hpp"

namespace misere::solver {

// A search between two stretches of its work.
struct PausedSearch {
  DfpnPool& pool;
  std::function<Effort()> effort;  // of this run
  ProofBuilder::Plan plan{};       // for spelling out what it has proven
  bool is_over = false;
};

// Where a search is kept between runs.
class SearchStore {
 public:
  virtual ~SearchStore() = default;

  // Fills the pool's table, and gives the nodes of the earlier runs.
  virtual Result<std::uint64_t> load(const GameRecord& game, DfpnPool& pool) = 0;
  // A failure leaves what was kept before.
  virtual Status save(const PausedSearch& search) = 0;
  // The choices of the root's proof, as far as it keeps them.
  virtual Result<WinningMoves> winning_moves() const { return WinningMoves(); }
};

// One file, which is replaced whole. A file that doesn't exist is a search that has not begun.
class CheckpointFile final : public SearchStore {
 public:
  explicit CheckpointFile(std::string path) : path_(std::move(path)) {}

  Result<std::uint64_t> load(const GameRecord& game, DfpnPool& pool) override;
  Status save(const PausedSearch& search) override;

 private:
  std::string path_;
  std::optional<Checkpoint> loaded_;
};

}  // namespace misere::solver
