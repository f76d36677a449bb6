#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "engine/book/proven_openings.hpp"
#include "engine/proof/proof.hpp"

namespace misere {

struct BookOptions {
  std::uint64_t nodes;  // of the search that has to find a win again
  int threads = 1;
  // A win is left out without a search if it has fewer positions before the endings.
  std::uint64_t smallest_win = 0;
  const std::atomic<bool>* stop = nullptr;
  std::function<void(std::size_t searches)> on_progress{};
};

// Verifies a proof, and gives what a book needs of it: the positions after the first winning move,
// after those where a fresh search finds no win, and on the ways to these, down to the endings. The
// threads don't change the result.
Result<std::vector<ProvenOpenings::Loss>> book_positions_of(const Proof& proof,
                                                            const BookOptions& options);

}  // namespace misere
