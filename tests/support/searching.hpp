#pragma once

#include <memory>
#include <unordered_map>

#include "engine/session/session.hpp"
#include "tests/support/games.hpp"

namespace misere::test {

// A session at a position. `rules` may set any option, as in "suicide Threads=2".
std::unique_ptr<Session> session_of(const std::string& rules, const std::string& fen = "",
                                    const std::string& moves = "");

// The exact score if the game is decided within `plies`, and otherwise a draw, by plain minimax.
Score minimax(GameRecord& game, int plies, int ply = 0);

// Exact scores of games that can't repeat, by trying every move and remembering the answers.
class ExactScores {
 public:
  Score of(const AnyPosition& position);
  // For the side that makes the move, counted from before it.
  Score after(const AnyPosition& position, Move move);

 private:
  std::unordered_map<Key, Score> known_;
};

}  // namespace misere::test
