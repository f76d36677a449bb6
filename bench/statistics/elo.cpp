#include "bench/statistics/elo.hpp"

#include <cassert>
#include <cmath>

namespace misere::match {
namespace {

std::optional<double> elo_of(double score) {
  if (!(score > 0 && score < 1)) return std::nullopt;
  return kEloOfOddsE * std::log(score / (1 - score));
}

std::optional<double> elo_margin(double score, double margin) {
  const std::optional<double> low = elo_of(score - margin);
  const std::optional<double> high = elo_of(score + margin);
  return low && high ? std::optional((*high - *low) / 2) : std::nullopt;
}

double normal_below(double deviations) {
  return (1 + std::erf(deviations / std::numbers::sqrt2)) / 2;
}

// Up to a constant. The likeliest distribution with mean `s` is p(x) / (1 + k (x - s)) for one k.
double log_likelihood(const Pentanomial& pairs, double elo) {
  constexpr double kUnseen = 1e-3;  // keeps every score possible
  const double mean = expected_score(elo);
  const auto sum_over_scores = [&](auto term) {
    double sum = 0;
    for (std::size_t score = 0; score < pairs.size(); ++score) {
      sum += (static_cast<double>(pairs[score]) + kUnseen) *
             term(static_cast<double>(score) / 4 - mean);
    }
    return sum;
  };
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  double k = 0;
  for (int step = 0; step < 50; ++step) {
    k = (low + high) / 2;
    (sum_over_scores([k](double gap) { return gap / (1 + k * gap); }) > 0 ? low : high) = k;
  }
  return -sum_over_scores([k](double gap) { return std::log(1 + k * gap); });
}

}  // namespace

double expected_score(double elo) { return 1 / (1 + std::exp(-elo / kEloOfOddsE)); }

std::optional<double> Tally::elo() const {
  return games() > 0 ? elo_of(points() / static_cast<double>(games())) : std::nullopt;
}

std::optional<double> Tally::elo_error(double quantile) const {
  if (games() == 0) return std::nullopt;
  const auto count = static_cast<double>(games());
  const double mean = points() / count;
  const double mean_square = (static_cast<double>(wins) + static_cast<double>(draws) / 4) / count;
  return elo_margin(mean, quantile * std::sqrt((mean_square - mean * mean) / count));
}

double Tally::los() const {
  if (wins + losses == 0) return 0.5;
  return normal_below(static_cast<double>(wins - losses) /
                      std::sqrt(static_cast<double>(wins + losses)));
}

void Results::add(int half_points, std::optional<int> partner) {
  games_.add(half_points);
  if (!partner) {
    ++singles_[half_points];
    return;
  }
  assert(singles_[*partner] > 0);
  --singles_[*partner];
  ++pairs_[half_points + *partner];
}

double Results::scatter_around(double score) const {
  double sum = 0;
  for (int half_points = 0; half_points <= 4; ++half_points) {
    sum += static_cast<double>(pairs_[half_points]) * std::pow(half_points / 2.0 - 2 * score, 2);
    if (half_points <= 2)
      sum += static_cast<double>(singles_[half_points]) * std::pow(half_points / 2.0 - score, 2);
  }
  return sum;
}

std::optional<double> Results::deviation() const {
  const double scatter = games_.games() > 0 ? scatter_around(score()) : 0;
  if (scatter < 1e-9) return std::nullopt;
  return std::sqrt(scatter) / static_cast<double>(games_.games());
}

std::optional<double> Results::elo_error(double quantile) const {
  const std::optional<double> spread = deviation();
  if (!spread) return std::nullopt;
  // Where the interval passes a perfect score, the slope of the Elo curve stands in for its end.
  const double margin = quantile * *spread;
  return elo_margin(score(), margin).value_or(margin * kEloOfOddsE / (score() * (1 - score())));
}

double Results::los() const {
  const std::optional<double> spread = deviation();
  return spread && pairs_ != Pentanomial{} ? normal_below((score() - 0.5) / *spread) : games_.los();
}

std::optional<Results::Normalised> Results::normalised() const {
  const std::optional<double> spread = deviation();
  if (!spread) return std::nullopt;
  const double scale = 2 * kEloOfOddsE / std::sqrt(static_cast<double>(games_.games()));
  return Normalised{scale * (score() - 0.5) / *spread, scale * kQuantile};
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::llr(const Pentanomial& pairs) const {
  return log_likelihood(pairs, elo1) - log_likelihood(pairs, elo0);
}

double Sprt::llr(const Tally& games) const {
  // Half a game of each kind is Jeffreys's prior.
  const double wins = static_cast<double>(games.wins) + 0.5;
  const double losses = static_cast<double>(games.losses) + 0.5;
  const double draws = static_cast<double>(games.draws) + 0.5;
  // The model's draw Elo, as a factor on the odds against winning.
  const double draw_odds = std::sqrt((losses + draws) / wins * (wins + draws) / losses);
  const double slope = 4 * draw_odds / ((1 + draw_odds) * (1 + draw_odds));
  const auto likelihood = [&](double elo) {
    const double lead = std::pow(10, elo / slope / 400);
    const double win = 1 / (1 + draw_odds / lead);
    const double loss = 1 / (1 + draw_odds * lead);
    return wins * std::log(win) + losses * std::log(loss) + draws * std::log(1 - win - loss);
  };
  return likelihood(elo1) - likelihood(elo0);
}

const char* Sprt::verdict(double ratio) const {
  if (ratio >= upper_bound()) return "H1";
  return ratio <= lower_bound() ? "H0" : "continue";
}

}  // namespace misere::match
