#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/eval/evaluate.hpp"
#include "engine/pgn/game.hpp"
#include "engine/session/review.hpp"

namespace misere {

// A game with its review, and the ways to write that down.
struct ReviewedGame {
  std::size_t number;
  const pgn::Game& game;
  std::vector<ReviewedMove> moves;
  std::array<bool, 2> marked;  // by colour: whose faults are pointed out

  Color mover(std::size_t ply) const {
    return ply % 2 == 0 ? game.start.side_to_move : ~game.start.side_to_move;
  }
  bool is_marked(std::size_t ply) const { return marked[mover(ply)] && moves[ply].is_fault(); }
  // From White's side, in the position after the move.
  Score score_after(std::size_t ply) const;
  std::string player(Color side) const;
  // Such as "Anna: 20 moves, 8 forced, 1 inaccuracy, 0 mistakes, 2 blunders, 1 missed win".
  std::string summary(Color side) const;

  std::string annotated_pgn() const;
  std::string json() const;
  // An EPD line for each missed win.
  std::string puzzles() const;
};

// The page is its start, a section for each game, and "</html>". It has no script: each move is a
// radio button, so clicks and the arrow keys step through a game.
std::string_view html_page_start();
std::string html_section(const ReviewedGame& reviewed);

// The moves from a position, in SAN.
std::string line_text(AnyPosition position, const std::vector<Move>& line);

}  // namespace misere
