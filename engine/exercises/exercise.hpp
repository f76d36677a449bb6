#pragma once

#include <string>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/nim/game.hpp"

// An exercise is a position that the side to move is proven to win, though most of its moves don't.
namespace misere::exercises {

// Levels are numbered from 1.
inline constexpr int kLevels = 5;

constexpr bool is_real_choice(std::size_t winning_moves, std::size_t moves) {
  return winning_moves > 0 && 2 * winning_moves < moves;
}

struct BoardExercise {
  GameRecord game;  // without moves
  std::vector<Move> winning;
  std::vector<Move> line;  // one solution, to the end of the game
};

struct NimExercise {
  nim::Rules rules;
  nim::Position position;
  std::vector<nim::Move> winning;
};

}  // namespace misere::exercises
