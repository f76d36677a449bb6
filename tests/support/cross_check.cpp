#include "tests/support/cross_check.hpp"

#include <gtest/gtest.h>

#include "engine/notation/coordinates.hpp"
#include "tests/support/plain_game.hpp"

namespace misere::test {

void expect_same_random_game(const std::string& rules, const std::string& fen, Random& random) {
  GameRecord game = game_of(rules, fen);
  PlainGame plain(rules, fen);
  while (true) {
    ASSERT_EQ(fen_of(game), plain.fen());
    const Strings moves = plain.moves();
    ASSERT_EQ(moves_of(game), moves) << rules << ' ' << plain.fen();
    ASSERT_EQ(result_of(game), plain.result()) << rules << ' ' << plain.fen();
    if (game.outcome()) return;
    const Move move = random_move(game, random);
    game.play(move);
    plain.play(move_text(move));
  }
}

}  // namespace misere::test
