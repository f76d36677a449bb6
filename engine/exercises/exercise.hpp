#pragma once

#include <optional>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/nim/game.hpp"

// An exercise is a position that the side to move is proven to win, or in an ending to hold, though
// some of its moves don't.
namespace misere::exercises {

// Levels are numbered from 1.
inline constexpr int kLevels = 5;

constexpr bool is_real_choice(std::size_t winning_moves, std::size_t moves) {
  return winning_moves > 0 && 2 * winning_moves < moves;
}

enum class Aim { kWin, kHold };

struct BoardExercise {
  Aim aim() const { return holding.empty() ? Aim::kWin : Aim::kHold; }

  GameRecord game;  // without moves
  std::vector<Move> winning;
  std::vector<Move> line;  // one solution: a win to the end of the game, or the start of a draw
  // Only a draw has these: the moves that keep it, and the slowest loss with its refutation.
  std::vector<Move> holding{};
  std::vector<Move> mistake{};
};

// Of a learner's move.
struct Judgement {
  std::optional<bool> is_right;  // nothing if neither could be proven
  std::vector<Move> replies;     // the toughest defence, or as much of a refutation as is clear
};

struct NimExercise {
  nim::Rules rules;
  nim::Position position;
  std::vector<nim::Move> winning;
};

}  // namespace misere::exercises
