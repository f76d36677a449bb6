#include "tests/support/searching.hpp"

#include <algorithm>

namespace misere::test {

std::unique_ptr<Session> session_of(const std::string& rules, const std::string& fen,
                                    const std::string& moves) {
  std::unique_ptr<Session> session = *Session::create(settings_of("Hash=2 " + rules));
  session->game() = game_of(rules, fen, moves);
  return session;
}

Score minimax(GameRecord& game, int plies, int ply) {
  if (const auto outcome = game.outcome()) return score_of(*outcome, game.side_to_move(), ply);
  if (ply == plies) return kDraw;
  Score best = -kInfinite;
  for (const Move move : legal_moves(game.position())) {
    game.play(move);
    best = std::max(best, -minimax(game, plies, ply + 1));
    game.undo();
  }
  return best;
}

Score ExactScores::of(const AnyPosition& position) {
  const Key key = std::visit([](const auto& game) { return game.key(); }, position);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  const MoveList moves = legal_moves(position);
  Score best =
      moves.empty() ? score_of(final_outcome(position), side_to_move(position), 0) : -kInfinite;
  for (const Move move : moves) best = std::max(best, after(position, move));
  return known_[key] = best;
}

Score ExactScores::after(const AnyPosition& position, Move move) {
  const Score score = -of(position_after(position, move));
  if (!is_decided(score)) return score;
  return is_win(score) ? score - 1 : score + 1;
}

}  // namespace misere::test
