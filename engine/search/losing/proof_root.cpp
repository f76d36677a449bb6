#include "engine/search/losing/proof_root.hpp"

#include <algorithm>

namespace misere {

ProofRoot ProofRoot::of(const ProofBook& proofs, const GameRecord& game,
                        const std::vector<Move>& moves) {
  constexpr int kLongestReportedWin = 999;
  ProofRoot root;
  std::optional<std::pair<int, int>> quickest;
  GameRecord next = game;
  for (const Move move : moves) {
    next.play(move);
    const std::optional<ProofBook::Entry> entry = proofs.find_win(next);
    if (!entry || entry->winner == game.side_to_move()) root.moves_not_lost.push_back(move);
    if (entry && entry->winner == game.side_to_move()) {
      // Getting nearer to the next capture or pawn move is what makes progress.
      const auto& position = std::get<LosingPosition>(next.position());
      const std::pair<int, int> length(position.halfmove_clock() == 0 ? 0 : entry->plies_to_reset,
                                       entry->plies);
      if (!quickest || length < quickest) {
        quickest = length;
        root.plies = std::min(entry->plies + 1, kLongestReportedWin);
        root.winning_line = proofs.line_from(position);
        root.winning_line.insert(root.winning_line.begin(), move);
      }
    }
    next.undo();
  }
  if (root.moves_not_lost.empty()) root.moves_not_lost = moves;
  return root;
}

}  // namespace misere
