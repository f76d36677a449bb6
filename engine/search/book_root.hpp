#pragma once

#include <optional>
#include <vector>

#include "engine/book/book.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace misere {

// What the book says about the moves at the root of a search.
struct BookRoot {
  static BookRoot of(const Book& book, const GameRecord& game, const std::vector<Move>& moves);

  std::vector<RootMove> wins{};     // by stored proofs; the one that makes most progress first
  std::vector<RootMove> losses{};   // the longest first
  std::vector<Move> open_moves{};   // the others
  std::optional<Score> ceiling{};   // if every move loses by a stored proof
  std::vector<Move> solved_wins{};  // of the open moves; the search has to find these again
  Move published{};
  std::vector<RootMove> estimates{};  // of the tree, the best first
  std::uint64_t nodes = 0;            // behind them, or 0 if a better move may be missing
};

}  // namespace misere
