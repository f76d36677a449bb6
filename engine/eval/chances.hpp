#pragma once

#include <array>
#include <optional>

#include "engine/games/variants.hpp"
#include "engine/rules/score.hpp"

namespace misere {

// How a score turns into results: a win is as likely as not at `even_score`, and its odds grow by
// a factor of e with each `spread`. A loss is the other side's win.
struct WinModel {
  double even_score;
  double spread;

  double chance(Score score) const { return 1 / (1 + std::exp((even_score - score) / spread)); }
};

// In thousandths, for the side to move.
struct Chances {
  int win;
  int draw;
  int loss;
};

// Nothing for an estimate in a game that has no model.
std::optional<Chances> chances_of(Score score, const AnyPosition& position);

}  // namespace misere
