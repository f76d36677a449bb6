#pragma once

#include <string_view>

#include "bench/statistics/elo.hpp"
#include "engine/core/result.hpp"
#include "train/playout.hpp"

namespace misere::train {

struct MatchPlan {
  std::shared_ptr<const Network> challenger;
  std::shared_ptr<const Network> champion;
  int most_games = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  int threads = 1;
};

// From the challenger's side.
struct MatchResult {
  static constexpr match::Sprt kTest{0, 20};

  match::Tally tally;
  match::Pentanomial pairs{};

  std::string_view verdict() const { return kTest.verdict(kTest.llr(pairs)); }
  bool is_won() const { return verdict() == "H1"; }
};

// One level opening with both colours. Gives the challenger's half points in each game.
std::array<int, 2> play_pair(QuickSearch& challenger, QuickSearch& champion, Random& random);

// Plays pairs of games at equal nodes, without tables, until the sequential test decides.
Result<MatchResult> play_match(const MatchPlan& plan);

}  // namespace misere::train
