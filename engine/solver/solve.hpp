#pragma once

#include "engine/exact/verdict.hpp"
#include "engine/proof/proof.hpp"
#include "engine/solver/dfpn/solve_options.hpp"
#include "engine/solver/distributed/cluster.hpp"

namespace misere {

struct Solution {
  std::optional<Verdict> verdict{};  // nothing if time or memory ran out
  bool is_not_lost = false;          // which can be known without a verdict
  Move move{};                       // a best one, or the most promising; none if the game is over
  std::vector<Move> line{};          // in losing chess, the main line, which starts with that move
  std::string_view published_by{};   // without a verdict, who has proven that the move wins
  std::optional<int> plies{};        // to the end with perfect play, where that is known
  std::optional<std::vector<Move>> winning_moves{};  // if asked for, and found in time
  std::optional<Result<Proof>> proof{};              // if asked for, of a win or a loss; verified
  std::uint64_t nodes = 0;
  std::uint64_t resumed_nodes = 0;  // those of earlier runs, by the store
  std::uint64_t traffic_bytes = 0;  // between a cluster's machines
  double seconds = 0;
  Status save_status{};  // of the last save to the options' store
};

// Proves the result of a position, and finds a move to show for it. Pawn war's solver knows no
// distances, so there a short search picks the move that hurries a win or drags out a loss.
Result<Solution> solve(const GameRecord& game, const SolveOptions& options = {});
// What the other machines of the options' cluster call instead, until the first has finished.
Status help_to_solve(const GameRecord& game, const SolveOptions& options);

namespace solver {

// The proof alone, whose move may be any that keeps the result.
Result<Solution> prove(const GameRecord& game, const SolveOptions& options);
// The part for antichess, giveaway and suicide.
Result<Solution> prove_losing(const GameRecord& game, const SolveOptions& options);

}  // namespace solver
}  // namespace misere
