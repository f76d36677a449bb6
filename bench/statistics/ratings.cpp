#include "bench/statistics/ratings.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>
#include <utility>

namespace misere::match {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;
using Group = std::vector<std::size_t>;  // of engines

// By Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix.
Matrix inverse_of(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double divisor = std::exchange(matrix[pivot][pivot], 1);
    assert(divisor > 0);
    for (double& entry : matrix[pivot]) entry /= divisor;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = std::exchange(matrix[row][pivot], 0);
      for (std::size_t at = 0; at < matrix.size(); ++at)
        matrix[row][at] -= factor * matrix[pivot][at];
    }
  }
  return matrix;
}

// The sets within which each engine has taken points from each other, directly or through a chain.
// The largest comes first.
std::vector<Group> linked_groups(const CrossTable& table) {
  const std::size_t count = table.size();
  std::vector reaches(count, std::vector<bool>(count));
  for (std::size_t from = 0; from < count; ++from) {
    for (std::size_t to = 0; to < count; ++to)
      reaches[from][to] = from == to || table[from][to].games().points() > 0;
  }
  for (std::size_t via = 0; via < count; ++via) {
    for (std::vector<bool>& from : reaches) {
      for (std::size_t to = 0; to < count && from[via]; ++to)
        from[to] = from[to] || reaches[via][to];
    }
  }
  std::vector<Group> groups;
  for (std::size_t engine = 0; engine < count; ++engine) {
    const auto own = std::find_if(groups.begin(), groups.end(), [&](const Group& group) {
      return reaches[engine][group[0]] && reaches[group[0]][engine];
    });
    (own == groups.end() ? groups.emplace_back() : *own).push_back(engine);
  }
  std::stable_sort(groups.begin(), groups.end(),
                   [](const Group& a, const Group& b) { return a.size() > b.size(); });
  return groups;
}

// Newton's method on the likelihood of the games within one linked group.
class GroupFit {
 public:
  GroupFit(const CrossTable& table, const Group& group)
      : table_(table), group_(group), elo_(group.size()) {
    constexpr int kMostSteps = 200;
    for (int steps = 0; steps < kMostSteps && step() > 1e-7; ++steps) {
    }
  }

  double elo(std::size_t member) const { return elo_[member]; }

  // Each meeting's scatter of points, carried through the fit (the sandwich estimator).
  std::optional<double> error(std::size_t member) const {
    const Vector& weights = elo_for_a_point_[member];
    double variance = 0;
    for_each_meeting([&](std::size_t a, std::size_t b, const Results& results, double expected) {
      variance += std::pow(weights[a] - weights[b], 2) * results.scatter_around(expected);
    });
    return variance > 1e-6 ? std::optional(kQuantile * std::sqrt(variance)) : std::nullopt;
  }

 private:
  template <class Visit>
  void for_each_meeting(Visit visit) const {
    for (std::size_t a = 0; a < group_.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b)
        visit(a, b, table_[group_[a]][group_[b]], expected_score(elo_[a] - elo_[b]));
    }
  }

  // Gives the largest change.
  double step() {
    constexpr double kLongestStep = 200;
    const std::size_t size = group_.size();
    Vector surplus(size);
    // The same number everywhere holds the average at 0, which the games leave open.
    Matrix slopes(size, Vector(size, 1 / kEloOfOddsE));
    for_each_meeting([&](std::size_t a, std::size_t b, const Results& results, double expected) {
      const auto games = static_cast<double>(results.games().games());
      const double slope = games * expected * (1 - expected) / kEloOfOddsE;
      const double above = results.games().points() - games * expected;
      for (const auto& [own, other] : {std::pair(a, b), std::pair(b, a)}) {
        surplus[own] += own == a ? above : -above;
        slopes[own][own] += slope;
        slopes[own][other] -= slope;
      }
    });
    elo_for_a_point_ = inverse_of(slopes);
    Vector changes;
    double largest = 0;
    for (const Vector& row : elo_for_a_point_) {
      changes.push_back(std::inner_product(row.begin(), row.end(), surplus.begin(), 0.0));
      largest = std::max(largest, std::abs(changes.back()));
    }
    for (std::size_t at = 0; at < size; ++at)
      elo_[at] += changes[at] * kLongestStep / std::max(largest, kLongestStep);
    return largest;
  }

  const CrossTable& table_;
  const Group& group_;
  Vector elo_;
  Matrix elo_for_a_point_;
};

// Shifts a group to where it scores as it has against the rated engines. False if it has met none.
bool place_group(const CrossTable& table, const Group& group, std::vector<Rating>& ratings) {
  const GroupFit fit(table, group);
  const auto sum_over_meetings = [&](auto term) {
    double sum = 0;
    for (std::size_t member = 0; member < group.size(); ++member) {
      for (std::size_t other = 0; other < table.size(); ++other) {
        if (ratings[other].kind != Rating::Kind::kUnknown)
          sum += term(table[group[member]][other].games(), fit.elo(member) - ratings[other].elo);
      }
    }
    return sum;
  };
  const double games = sum_over_meetings(
      [](const Tally& tally, double) { return static_cast<double>(tally.games()); });
  if (games == 0) return false;
  const double points =
      sum_over_meetings([](const Tally& tally, double) { return tally.points(); });
  double low = -1e5;
  double high = 1e5;
  while (high - low > 1e-7) {
    const double shift = (low + high) / 2;
    const double expected = sum_over_meetings([shift](const Tally& tally, double lead) {
      return static_cast<double>(tally.games()) * expected_score(lead + shift);
    });
    (expected < std::clamp(points, 0.5, games - 0.5) ? low : high) = shift;
  }
  Rating::Kind kind = points == games ? Rating::Kind::kAbove : Rating::Kind::kFitted;
  if (points == 0) kind = Rating::Kind::kBelow;
  for (std::size_t member = 0; member < group.size(); ++member)
    ratings[group[member]] = {kind, fit.elo(member) + low};
  return true;
}

}  // namespace

std::vector<Rating> fit_ratings(const CrossTable& table) {
  assert(!table.empty());
  std::vector<Rating> ratings(table.size());
  std::vector<Group> groups = linked_groups(table);
  const Group largest = groups.front();
  groups.erase(groups.begin());
  const GroupFit fit(table, largest);
  for (std::size_t member = 0; member < largest.size(); ++member)
    ratings[largest[member]] = {Rating::Kind::kFitted, fit.elo(member), fit.error(member)};
  for (auto group = groups.begin(); group != groups.end();) {
    if (place_group(table, *group, ratings)) {
      groups.erase(group);
      group = groups.begin();
    } else {
      ++group;
    }
  }
  return ratings;
}

}  // namespace misere::match
