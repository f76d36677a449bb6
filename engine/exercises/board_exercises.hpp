#pragma once

#include <unordered_set>

#include "engine/core/random.hpp"
#include "engine/exercises/examiner.hpp"
#include "engine/exercises/exercise.hpp"
#include "engine/exercises/retraction.hpp"

namespace misere::exercises {

// The level of a winning line. It rises with the winner's moves, and faster with its quiet ones:
// those that neither capture nor leave a capture.
int level_of(const GameRecord& start, const std::vector<Move>& line);
// That of its solution, or for a draw that of the refutation of its mistake.
int level_of(const BoardExercise& exercise);

// Finds exercises of one level in board games. None repeats, or lies in the solution of another.
class BoardExercises {
 public:
  BoardExercises(Rules rules, int level, std::uint64_t seed,
                 std::shared_ptr<const Tablebase> tables = Tablebase::in_memory())
      : rules_(rules), level_(level), random_(seed), examiner_(std::move(tables)) {}

  // Must succeed before the rest.
  Status prepare() { return examiner_.prepare(rules_.variant); }

  // Plays games with occasional slips until one has an exercise. Nothing if very many have none.
  // Every move on the way to its end is one that the examiner judges quickly.
  std::optional<BoardExercise> from_play();
  // The first new one in a game of the same variant.
  std::optional<BoardExercise> from_game(const GameRecord& game);
  // The game's last position as it is, at whatever level. Nothing unless the solver decides all of
  // its moves, and some win and some don't.
  std::optional<BoardExercise> from_position(const GameRecord& game);

 private:
  GameRecord random_start();
  std::optional<BoardExercise> play_game(int level);
  std::optional<BoardExercise> examine(const GameRecord& game, Score score, int level);
  std::optional<BoardExercise> grown(const BoardExercise& exercise, int& tries_left);
  std::optional<BoardExercise> one_move_longer(const BoardExercise& exercise,
                                               const Retraction& reply);
  bool is_wanted(const BoardExercise& exercise) const;
  BoardExercise use(BoardExercise exercise);
  bool looks_promising(const GameRecord& game, Score score, int level);
  bool has_few_good_moves(GameRecord game);
  bool others_look_lost(GameRecord game, Move winning);
  Score glance_at(GameRecord& game, Move move);

  Rules rules_;
  int level_;
  Random random_;
  Examiner examiner_;
  std::unordered_set<Key> used_;
};

}  // namespace misere::exercises
