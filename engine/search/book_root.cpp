#include "engine/search/book_root.hpp"

#include <algorithm>

namespace misere {

BookRoot BookRoot::of(const Book& book, const GameRecord& game, const std::vector<Move>& moves) {
  const BookPosition known = book.look_up(game);
  BookRoot root{.ceiling = known.ceiling, .nodes = known.nodes};
  for (const BookMove& move : known.moves) {
    if (std::count(moves.begin(), moves.end(), move.move) == 0) continue;
    if (!move.published_by.empty()) root.published = move.move;
    if (move.proven == Verdict::kWon && !move.has_proof()) {
      root.solved_wins.push_back(move.move);
    } else if (move.score) {
      RootMove scored{book.line_of(game, move), *move.score, Bound::kExact};
      scored.depth = std::min(static_cast<int>(scored.line.size()), kDeepestIteration);
      auto& list = !move.proven ? root.estimates : *move.score > 0 ? root.wins : root.losses;
      list.push_back(std::move(scored));
    }
  }
  std::stable_sort(root.estimates.begin(), root.estimates.end(),
                   [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
  std::copy_if(moves.begin(), moves.end(), std::back_inserter(root.open_moves), [&](Move move) {
    return !known[move].has_proof() && known[move].proven != Verdict::kLost;
  });
  if (root.losses.size() == moves.size() && is_loss(root.losses.front().score) &&
      is_loss(root.losses.back().score))
    root.ceiling = root.losses.front().score;
  return root;
}

}  // namespace misere
