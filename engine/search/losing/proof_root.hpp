#pragma once

#include <vector>

#include "engine/proof/proof_book.hpp"

namespace misere {

// What some proofs say about the moves at the root of a search.
struct ProofRoot {
  static ProofRoot of(const ProofBook& proofs, const GameRecord& game,
                      const std::vector<Move>& moves);

  std::vector<Move> winning_line{};    // empty if none of the moves is proven to win
  int plies = 0;                       // the most that the win takes
  std::vector<Move> moves_not_lost{};  // all of them, if all are proven to lose
};

}  // namespace misere
