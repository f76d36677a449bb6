#pragma once

#include <map>
#include <string>

#include "bench/match/config.hpp"
#include "engine/pgn/game.hpp"

namespace misere::match {

// Games are numbered from 0. Each two in a row are a pair: one opening, with the colours swapped.
// The pairings take turns, so a longer match starts with the games of a shorter one.
struct Fixture {
  Fixture(const Config& config, std::int64_t number);

  std::array<int, 2> engines;  // by colour
  std::int64_t opening;
  bool is_scheduled;
};

class Scoreboard {
 public:
  explicit Scoreboard(const Config& config) : config_(config), tallies_(config.engines.size()) {}

  bool has(std::int64_t number) const { return white_half_points_.contains(number); }
  std::int64_t games() const { return static_cast<std::int64_t>(white_half_points_.size()); }
  void add(std::int64_t number, const pgn::Game& game);
  // Whether the sequential test has its answer.
  bool is_decided() const;

  std::string text() const;
  std::string json() const;

 private:
  std::vector<std::size_t> ranking() const;

  const Config& config_;
  std::map<std::int64_t, int> white_half_points_;
  std::vector<Tally> tallies_;
  Pentanomial pairs_{};  // for the first engine
  std::int64_t forfeits_ = 0;
};

}  // namespace misere::match
