#pragma once

#include <set>

#include "engine/core/random.hpp"
#include "engine/exercises/exercise.hpp"

namespace misere::exercises {

// Finds exercises of one level in a Nim game for two. When it has used up the level's positions it
// takes larger ones, and in a game that counts up, other last numbers.
class NimExercises {
 public:
  NimExercises(const nim::Rules& rules, int level, std::uint64_t seed)
      : rules_(rules), level_(level), random_(seed) {}

  // Nothing if the rules leave no real choice, or the game's limits no new position.
  std::optional<NimExercise> next();

 private:
  nim::Count between(nim::Count least, nim::Count most);
  NimExercise race();
  NimExercise heaps();
  NimExercise game_in_progress();
  bool is_new_and_sound(NimExercise& candidate);

  nim::Rules rules_;
  int level_;
  Random random_;
  std::unique_ptr<nim::Game> game_ = nim::make_game(rules_);
  nim::Count stretch_ = 0;  // how far past the level's usual size the candidates may go
  std::set<nim::Position> used_;
};

}  // namespace misere::exercises
