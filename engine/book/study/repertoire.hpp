#pragma once

#include <vector>

#include "engine/pgn/game.hpp"
#include "engine/proof/proof.hpp"

namespace misere::solver {

// Those of a study on Lichess.
struct StudyLimits {
  std::size_t chapters = 64;
  std::size_t moves = 3000;  // of a chapter, with those that lead to the proof's root
};

// A verified proof as chapters to study, each from the game's first move. A line stops where the
// rest is forced or short, or where it transposes. What doesn't fit is left out, the easiest wins
// first.
Result<std::vector<pgn::Game>> to_repertoire(const Proof& proof, const StudyLimits& limits = {});

}  // namespace misere::solver
