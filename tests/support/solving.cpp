#include "tests/support/solving.hpp"

#include <stdexcept>

namespace misere::test {

Solution solved(const GameRecord& game, SolveOptions options) {
  options.hash_megabytes = std::min(options.hash_megabytes, 16);
  options.time = options.time.value_or(Milliseconds(200'000));
  options.wants_proof = true;
  Result<Solution> solution = solve(game, options);
  if (!solution) throw std::runtime_error(solution.error().message);
  if (solution->proof && !*solution->proof)
    throw std::runtime_error(solution->proof->error().message);
  return *std::move(solution);
}

Proof proof_of(const GameRecord& game) { return *solved(game).proof.value(); }

}  // namespace misere::test
