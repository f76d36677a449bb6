#pragma once

#include <vector>

#include "bench/statistics/elo.hpp"

namespace misere::match {

// By engine and opponent.
using CrossTable = std::vector<std::vector<Results>>;

struct Rating {
  // After only wins or only losses, the games set a limit to the rating on one side alone.
  enum class Kind { kUnknown, kFitted, kAbove, kBelow };

  Kind kind = Kind::kUnknown;
  double elo = 0;
  std::optional<double> error{};  // half the width of the 95% interval
};

// The ratings under which all games together are likeliest (the Bradley-Terry model, with a draw as
// half a win), around an average of 0. Their errors count the games of a pair together.
//
// If some engines have not lost a point to the others, their distance has no likeliest value. Then
// the largest group is fitted, and each other is placed as if it had given or got half a point.
std::vector<Rating> fit_ratings(const CrossTable& table);

}  // namespace misere::match
