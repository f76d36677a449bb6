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

std::optional<double> Tally::elo_error() const {
  if (games() == 0) return std::nullopt;
  constexpr double kNinetyFivePercent = 1.959964;
  const auto count = static_cast<double>(games());
  const double mean = points() / count;
  const double mean_square = (static_cast<double>(wins) + static_cast<double>(draws) / 4) / count;
  const double margin = kNinetyFivePercent * std::sqrt((mean_square - mean * mean) / count);
  const std::optional<double> low = elo_of(mean - margin);
  const std::optional<double> high = elo_of(mean + margin);
  return low && high ? std::optional((*high - *low) / 2) : std::nullopt;
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::llr(const Pentanomial& pairs) const {
  return log_likelihood(pairs, elo1) - log_likelihood(pairs, elo0);
}

const char* Sprt::verdict(const Pentanomial& pairs) const {
  const double ratio = llr(pairs);
  if (ratio >= upper_bound()) return "H1";
  return ratio <= lower_bound() ? "H0" : "continue";
}

}  // namespace misere::match
