#include "engine/session/book_listing.hpp"

#include <fmt/format.h>

#include "engine/book/published_moves.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/search/proof_root.hpp"

namespace misere {

std::vector<std::string> book_listing(const Session& session) {
  const GameRecord& game = session.game();
  std::vector<std::string> lines;
  if (const auto& proofs = session.nets_and_tables().proofs) {
    const MoveList moves = legal_moves(game.position());
    const ProofRoot root = ProofRoot::of(*proofs, game, {moves.begin(), moves.end()});
    const auto add = [&lines](Move move, Score score) {
      lines.push_back(fmt::format("{} proven {} in at most {} plies", move_text(move),
                                  is_win(score) ? "win" : "loss", plies_to_end(score)));
    };
    for (const RootMove& win : root.wins) add(win.move(), win.score);
    const auto published = proofs->has_opening_book() ? published_move(game) : std::nullopt;
    for (const Move move : root.open_moves) {
      if (published && published->move == move_text(move))
        lines.push_back(
            fmt::format("{} published as a win ({})", published->move, published->source));
    }
    for (const RootMove& loss : root.losses) add(loss.move(), loss.score);
    for (const Move move : root.open_moves) {
      if (root.ceiling) add(move, *root.ceiling);
    }
  }
  if (lines.empty()) lines.emplace_back("No book moves");
  return lines;
}

}  // namespace misere
