#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace misere::match {

struct Fixture {
  // Between the same engines, from the same opening.
  bool is_rematch_of(const Fixture& other) const {
    return opening == other.opening &&
           std::is_permutation(engines.begin(), engines.end(), other.engines.begin());
  }

  std::array<int, 2> engines;  // by colour
  std::int64_t opening;
  bool is_scheduled = true;
};

// Who plays each game, from which opening. Games are numbered from 0, and a longer match starts
// with the games of a shorter one.
class Schedule {
 public:
  // When cutechess-cli's order takes the next opening: after its repeats, with the next two
  // engines, or with the next round.
  enum class Policy { kDefault, kEncounter, kRound };

  struct Plan {
    int engines = 2;
    bool is_gauntlet = false;
    std::int64_t games = 2;  // between two engines, in a round
    std::int64_t rounds = 1;
    // Without this, the pairings take turns, each with both colours of the same opening. With it,
    // the order is cutechess-cli's: two engines play all games of their encounter in a row, and
    // each opening so many times.
    std::optional<std::int64_t> repeats{};
    Policy policy = Policy::kDefault;
    bool swaps_colours = true;
  };

  Schedule() = default;
  explicit Schedule(const Plan& plan);

  std::int64_t games() const { return plan_.games * plan_.rounds * pairing_count(); }
  // Past the last number.
  std::int64_t end() const;
  Fixture at(std::int64_t number) const;

 private:
  std::int64_t pairing_count() const { return static_cast<std::int64_t>(pairings_.size()); }
  std::array<int, 2> engines_of(std::int64_t turn, std::int64_t games_before) const;

  std::int64_t opening_of(std::int64_t number) const;

  Plan plan_{};
  std::vector<std::array<int, 2>> pairings_;
};

}  // namespace misere::match
