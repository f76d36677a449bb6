#include "perft/compare.hpp"

#include <algorithm>

#include "engine/notation/coordinates.hpp"

namespace misere {
namespace {

std::vector<std::string> moves_only_in(const PerftCounts& these, const PerftCounts& others) {
  std::vector<PerftCounts::Branch> branches;
  std::set_difference(these.branches.begin(), these.branches.end(), others.branches.begin(),
                      others.branches.end(), std::back_inserter(branches));
  std::vector<std::string> moves;
  moves.reserve(branches.size());
  for (const auto& branch : branches) moves.push_back(branch.move);
  return moves;
}

}  // namespace

Result<Comparison> compare(GameRecord game, int depth, const PerftOptions& options,
                           OtherEngine& other) {
  std::optional<Comparison> comparison;
  for (;; --depth) {
    const Result<PerftCounts> ours = perft(game.position(), depth, options);
    if (!ours) return ours.error();
    const Result<PerftCounts> theirs = other.perft(game, depth);
    if (!theirs) return theirs.error();
    if (!comparison) comparison = {ours->leaves, theirs->leaves, std::nullopt};
    // Below the root, agreement means that it miscounted the position above.
    if (ours->leaves == theirs->leaves && ours->branches == theirs->branches) return *comparison;

    const Difference here{game, moves_only_in(*ours, *theirs), moves_only_in(*theirs, *ours),
                          depth};
    comparison->difference = here;
    if (!here.missing.empty() || !here.extra.empty() || depth == 1) return *comparison;
    const auto branch =
        std::mismatch(ours->branches.begin(), ours->branches.end(), theirs->branches.begin()).first;
    if (branch == ours->branches.end()) return *comparison;
    game.play(spelt_move(branch->move));
  }
}

}  // namespace misere
