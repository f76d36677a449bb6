#pragma once

#include <optional>
#include <vector>

#include "engine/book/proof_book.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace misere {

// What the proofs say about the moves at the root of a search. A score gives the most plies that
// the result can take.
struct ProofRoot {
  static ProofRoot of(const ProofBook& proofs, const GameRecord& game,
                      const std::vector<Move>& moves);

  std::vector<RootMove> wins{};    // the one that makes most progress first
  std::vector<RootMove> losses{};  // the longest first
  std::vector<Move> open_moves{};  // the others
  std::optional<Score> ceiling{};  // if every move loses
};

}  // namespace misere
