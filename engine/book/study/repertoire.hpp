#pragma once

#include <vector>

#include "engine/book/study/sources.hpp"
#include "engine/pgn/game.hpp"

namespace misere {

// All but the lines are those of a study on Lichess.
struct StudyLimits {
  std::size_t lines = SIZE_MAX;
  std::size_t chapters = 64;
  std::size_t moves = 3000;          // of a chapter, with those that lead to its start
  std::size_t characters = 100'000;  // of a chapter
};

// Chapters to study, each from the game's first move: one move for the student, and the
// opponent's replies. A line stops where it transposes. What doesn't fit is left out, the least
// important first. The game must be of losing chess.
Result<std::vector<pgn::Game>> to_repertoire(StudySource& source, const GameRecord& game,
                                             Color student, const StudyLimits& limits = {},
                                             Language language = Language::kEnglish);

// The chapters as PGN, in as few texts as it takes for Lichess to import each at once.
std::vector<std::string> to_imports(const std::vector<pgn::Game>& chapters,
                                    std::size_t form_bytes = 500'000);

}  // namespace misere
