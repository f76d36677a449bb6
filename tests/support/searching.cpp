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

std::string play_game(Session& white, Session& black, GameRecord game, const Limits& limits) {
  while (!game.outcome()) {
    Session& mover = game.side_to_move() == kWhite ? white : black;
    mover.game() = game;
    game.play(mover.search(limits).best);
  }
  return result_of(game);
}

}  // namespace misere::test
