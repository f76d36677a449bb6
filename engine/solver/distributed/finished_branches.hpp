#pragma once

#include <unordered_set>

#include "engine/solver/distributed/search_store.hpp"
#include "engine/solver/proofs/part_builder.hpp"

namespace misere::solver {

// Which branches get parts of their own.
struct PartSizes {
  // It grows with the search, so that the list of parts stays short.
  float least_work_after(std::uint64_t expansions) const {
    constexpr float kLeastShare = 1.0F / 2000;
    return std::max(least_work, static_cast<float>(expansions) * kLeastShare);
  }

  float least_work = 50'000;
  std::uint64_t most_positions = PartBuilder::kMostPositions;
};

// Writes the wins that a search has proven as parts, while its table still knows them.
class FinishedBranches {
 public:
  // `keep` and `claims` are as for a PartBuilder. `expansions` are those of all runs.
  FinishedBranches(const PausedSearch& search, Claims& claims, PartBuilder::Keep keep,
                   PartSizes sizes, std::uint64_t expansions);

  // The root if it is proven, and otherwise the large branches that hang on open positions. A
  // failure doesn't keep the other branches from being written.
  Status write_below(const LosingPosition& root);
  // For a claim whose file is missing.
  Status write_again(const Claim& claim);

 private:
  void look_below(const Goal& open);
  bool has_claim(const Goal& goal) const;
  Status write(const Goal& goal, const NodeValue& value);
  Result<float> write_costly_descendants(const Goal& goal, const NodeValue& value);

  DfpnPool& pool_;
  Deadline deadline_;
  Claims& claims_;
  PartBuilder builder_;
  float least_work_;
  std::unordered_set<Key> seen_;
  Status status_;
};

}  // namespace misere::solver
