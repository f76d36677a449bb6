#include "engine/search/proof_root.hpp"

#include <algorithm>
#include <map>

namespace misere {
namespace {

Score win_within(int plies) {
  constexpr int kLongestReportedWin = 999;
  return win_in(std::min(plies, kLongestReportedWin));
}

}  // namespace

ProofRoot ProofRoot::of(const ProofBook& proofs, const GameRecord& game,
                        const std::vector<Move>& moves) {
  ProofRoot root;
  std::multimap<std::pair<int, int>, RootMove> wins;
  GameRecord next = game;
  for (const Move move : moves) {
    next.play(move);
    if (const std::optional<ProofBook::Entry> entry = proofs.find_win(next)) {
      const auto& position = std::get<LosingPosition>(next.position());
      RootMove proven{proofs.line_from(position), win_within(entry->plies + 1), Bound::kExact};
      proven.line.insert(proven.line.begin(), move);
      proven.depth = std::min(static_cast<int>(proven.line.size()), kDeepestIteration);
      if (entry->winner == game.side_to_move()) {
        // Getting nearer to the next capture or pawn move is what makes progress.
        const int plies_to_reset = position.halfmove_clock() == 0 ? 0 : entry->plies_to_reset;
        wins.emplace(std::pair(plies_to_reset, entry->plies), proven);
      } else {
        proven.score = -proven.score;
        root.losses.push_back(proven);
      }
    } else {
      root.open_moves.push_back(move);
    }
    next.undo();
  }
  for (const auto& [length, win] : wins) root.wins.push_back(win);
  std::stable_sort(root.losses.begin(), root.losses.end(),
                   [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
  const std::optional<ProofBook::Entry> entry = proofs.find_win(game);
  if (entry && entry->winner != game.side_to_move()) root.ceiling = -win_within(entry->plies);
  if (!moves.empty() && root.losses.size() == moves.size()) root.ceiling = root.losses[0].score;
  return root;
}

}  // namespace misere
