#include "bench/match/statistics.hpp"

#include <cmath>

namespace misere::match {
namespace {

std::optional<double> elo_of(double score) {
  if (!(score > 0 && score < 1)) return std::nullopt;
  return 400 * std::log10(score / (1 - score));
}

// Up to a constant. The likeliest distribution with mean `s` is p(x) / (1 + k (x - s)) for one k.
double log_likelihood(const Pentanomial& pairs, double elo) {
  constexpr double kUnseen = 1e-3;  // keeps every score possible
  const double mean = 1 / (1 + std::pow(10, -elo / 400));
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

std::optional<double> Tally::elo() const {
  return games() > 0 ? elo_of(points() / static_cast<double>(games())) : std::nullopt;
}

std::optional<double> Tally::elo_error(double quantile) const {
  if (games() == 0) return std::nullopt;
  const auto count = static_cast<double>(games());
  const double mean = points() / count;
  const double mean_square = (static_cast<double>(wins) + static_cast<double>(draws) / 4) / count;
  const double margin = quantile * std::sqrt((mean_square - mean * mean) / count);
  const std::optional<double> low = elo_of(mean - margin);
  const std::optional<double> high = elo_of(mean + margin);
  return low && high ? std::optional((*high - *low) / 2) : std::nullopt;
}

double Tally::los() const {
  if (wins + losses == 0) return 0.5;
  return (1 + std::erf(static_cast<double>(wins - losses) /
                       std::sqrt(2 * static_cast<double>(wins + losses)))) /
         2;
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
