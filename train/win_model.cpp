#include "train/win_model.hpp"

#include <map>

#include "engine/nnue/shape.hpp"

namespace misere::train {

FittedWinModel fit_win_model(std::span<const Sample> samples, int phase) {
  std::map<Score, std::array<double, 3>> results;  // losses, draws and wins, by score
  FittedWinModel best{{100, 200}, 0};
  for (const Sample& sample : samples) {
    if (sample.result() == GameResult::kUnknown || is_certain(sample.score()) ||
        NetworkShape::phase_of(sample.men()) != phase) {
      continue;
    }
    ++results[sample.score()][static_cast<int>(sample.result())];
    ++best.samples;
  }
  const auto log_likelihood = [&results](const WinModel& model) {
    constexpr double kLeastChance = 1e-6;
    double sum = 0;
    for (const auto& [score, counts] : results) {
      const double win = model.chance(score);
      const double loss = model.chance(-score);
      const std::array chances = {loss, 1 - win - loss, win};
      for (std::size_t result = 0; result < chances.size(); ++result) {
        sum += counts[result] * std::log(std::max(chances[result], kLeastChance));
      }
    }
    return sum;
  };
  // There are only two numbers, so it is enough to walk uphill in ever smaller steps.
  for (int step = 64; step > 0;) {
    const WinModel from = best.model;
    step /= 2;
    for (const auto& [even, spread] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      WinModel next = from;
      while (true) {
        next = {next.even_score + even * step, next.spread + spread * step};
        if (next.even_score < 0 || next.spread < 1 ||
            log_likelihood(next) <= log_likelihood(best.model))
          break;
        best.model = next;
      }
    }
    if (best.model.even_score != from.even_score || best.model.spread != from.spread) step *= 2;
  }
  return best;
}

}  // namespace misere::train
