#pragma once

#include <string>
#include <vector>

#include "engine/exercises/exercise.hpp"

// What a learner is told of a game and of an exercise.
namespace misere::exercises {

// The rules in a few sentences.
std::vector<std::string> rules_text(Rules rules, Language language);
std::string game_title(Variant variant, Language language);
std::string game_title(nim::Kind kind, Language language);

// Who is to win or to hold, and what the diagram can't show.
std::string task_text(const BoardExercise& exercise, Language language);
// Every right move, and for a board one solution.
std::string answer_text(const BoardExercise& exercise, Language language);
std::string answer_text(const NimExercise& exercise);

}  // namespace misere::exercises
