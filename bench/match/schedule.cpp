#include "bench/match/schedule.hpp"

#include <algorithm>
#include <numeric>

namespace misere::match {
namespace {

// The circle method: the first engine stays, and the others move one place on for each round.
std::vector<std::array<int, 2>> circle_pairings(int engines) {
  std::vector<int> circle(static_cast<std::size_t>(engines + engines % 2));
  std::iota(circle.begin(), circle.end(), 0);
  std::vector<std::array<int, 2>> pairings;
  for (std::size_t round = 1; round < circle.size(); ++round) {
    for (std::size_t board = 0; board < circle.size() / 2; ++board) {
      const std::array pairing = {circle[board], circle[circle.size() - 1 - board]};
      if (std::max(pairing[0], pairing[1]) < engines) pairings.push_back(pairing);
    }
    std::rotate(circle.begin() + 1, circle.end() - 1, circle.end());
  }
  return pairings;
}

}  // namespace

Schedule::Schedule(const Plan& plan) : plan_(plan) {
  if (plan.repeats && !plan.is_gauntlet) {
    pairings_ = circle_pairings(plan.engines);
    return;
  }
  for (int first = 0; first < (plan.is_gauntlet ? 1 : plan.engines); ++first) {
    for (int second = first + 1; second < plan.engines; ++second)
      pairings_.push_back({first, second});
  }
}

std::int64_t Schedule::end() const {
  return plan_.repeats ? games() : (plan_.games * plan_.rounds + 1) / 2 * 2 * pairing_count();
}

std::array<int, 2> Schedule::engines_of(std::int64_t turn, std::int64_t games_before) const {
  const auto [first, second] = pairings_[static_cast<std::size_t>(turn % pairing_count())];
  return games_before % 2 == 0 || !plan_.swaps_colours ? std::array{first, second}
                                                       : std::array{second, first};
}

Fixture Schedule::at(std::int64_t number) const {
  if (!plan_.repeats) {
    const std::int64_t opening = number / 2 / pairing_count();
    return {engines_of(number / 2, number), opening,
            2 * opening + number % 2 < plan_.games * plan_.rounds};
  }
  const std::int64_t encounter = number / plan_.games;
  return {engines_of(encounter, encounter / pairing_count() * plan_.games + number % plan_.games),
          opening_of(number)};
}

std::int64_t Schedule::opening_of(std::int64_t number) const {
  const std::int64_t repeats = *plan_.repeats;
  const std::int64_t encounter = number / plan_.games;
  // In a round of a round robin each engine meets one other.
  if (plan_.policy == Policy::kRound)
    return encounter / (plan_.is_gauntlet ? pairing_count() : plan_.engines / 2);
  if (plan_.policy == Policy::kEncounter) return pairing_count() == 1 ? 0 : encounter;
  if (pairing_count() == 1) return number / repeats;
  // Another pairing never goes on with the last one's opening.
  return encounter * ((plan_.games + repeats - 1) / repeats) + number % plan_.games / repeats;
}

}  // namespace misere::match
