#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <optional>

namespace misere::match {

// Of the normal distribution, for 95%; and what cutechess-cli's approximation makes of it.
inline constexpr double kQuantile = 1.959964;
inline constexpr double kCutechessQuantile = 1.957164;

// A lead of so many Elo multiplies the odds by e.
inline constexpr double kEloOfOddsE = 400 / std::numbers::ln10;

// From 0 to 1, for the side that leads by so much.
double expected_score(double elo);

struct Tally {
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;

  // 0 is a loss, 1 a draw and 2 a win.
  void add(int half_points) { ++(half_points == 1 ? draws : (half_points == 2 ? wins : losses)); }
  std::int64_t games() const { return wins + losses + draws; }
  double points() const { return static_cast<double>(wins) + static_cast<double>(draws) / 2; }

  // Nothing where the value is infinite, as after only wins.
  std::optional<double> elo() const;
  // Half the width of the 95% interval, taking the games as independent.
  std::optional<double> elo_error(double quantile = kQuantile) const;
  // The likelihood of superiority, from 0 to 1.
  double los() const;
};

// How many pairs of games, one with each colour, scored 0, 0.5, 1, 1.5 and 2.
using Pentanomial = std::array<std::int64_t, 5>;

// One engine's games. The two of a pair share their opening and so their luck, and count as one
// sample; any other game counts by itself.
class Results {
 public:
  // Normalised Elo: the lead in units of the scatter, as fishtest and fastchess give it.
  struct Normalised {
    double elo;
    double error;
  };

  // `partner` is the earlier game of its pair, if that has been added.
  void add(int half_points, std::optional<int> partner = {});

  const Tally& games() const { return games_; }
  const Pentanomial& pairs() const { return pairs_; }

  // The sum over the samples of (points - games * score)^2.
  double scatter_around(double score) const;
  // Half the width of the 95% interval. Nothing while all samples are alike.
  std::optional<double> elo_error(double quantile = kQuantile) const;
  double los() const;
  std::optional<Normalised> normalised() const;

 private:
  double score() const { return games_.points() / static_cast<double>(games_.games()); }
  // The standard error of that. Nothing while all samples are alike.
  std::optional<double> deviation() const;

  Tally games_;
  Pentanomial pairs_{};
  std::array<std::int64_t, 3> singles_{};  // by their half points
};

// A sequential test of whether the Elo difference is `elo0` or `elo1`.
struct Sprt {
  double elo0 = 0;
  double elo1 = 0;
  double alpha = 0.05;
  double beta = 0.05;

  double lower_bound() const;
  double upper_bound() const;
  // The generalised log-likelihood ratio: each hypothesis gets the likeliest distribution of pair
  // scores that has its mean.
  double llr(const Pentanomial& pairs) const;
  // That of single games under the BayesElo model, with the draw rate that they show.
  double llr(const Tally& games) const;
  // "H0", "H1", or "continue".
  const char* verdict(double ratio) const;
};

}  // namespace misere::match
