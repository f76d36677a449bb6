#pragma once

#include <span>
#include <string>

#include "engine/exercises/exercise.hpp"

namespace misere::exercises {

// What a set of exercises was made with.
struct SheetHeading {
  int level;
  std::uint64_t seed;
  Language language;
  // A set that has come by a link may not say.
  bool knows_level = true;
  bool knows_seed = true;
};

// A4 pages of six diagrams each, and then the key on pages of its own. This is the body of an HTML
// page. There must be an exercise.
std::string worksheet(std::span<const BoardExercise> exercises, const SheetHeading& heading);
std::string worksheet(std::span<const NimExercise> exercises, const SheetHeading& heading);

}  // namespace misere::exercises

namespace misere {

// The style sheet of that page, which the build has put into the program.
std::string_view worksheet_style();

}  // namespace misere
