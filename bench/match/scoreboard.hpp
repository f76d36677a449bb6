#pragma once

#include <map>
#include <set>
#include <string>

#include "bench/match/config.hpp"
#include "bench/statistics/ratings.hpp"
#include "engine/pgn/game.hpp"

namespace misere::match {

class Scoreboard {
 public:
  explicit Scoreboard(const Config& config)
      : config_(config), results_(config.engines.size()), cross_table_(results_.size(), results_) {}

  bool has(std::int64_t number) const { return white_half_points_.contains(number); }
  std::int64_t games() const { return static_cast<std::int64_t>(white_half_points_.size()); }
  void add(std::int64_t number, const pgn::Game& game);
  // Whether the sequential test has its answer.
  bool is_decided() const;

  // The games whose start and moves are those of an earlier one.
  std::int64_t duplicates() const {
    return games() - static_cast<std::int64_t>(distinct_games_.size());
  }

  // Of a match between two.
  std::string score_line() const;
  std::string text() const;
  std::string json() const;

 private:
  std::vector<std::size_t> ranking(const std::vector<Rating>& ratings) const;
  double quantile() const {
    const bool is_its_figure = config_.is_like_cutechess && results_[0].pairs() == Pentanomial{};
    return is_its_figure ? kCutechessQuantile : kQuantile;
  }
  double llr() const;
  std::string elo_line() const;
  std::string standings_text() const;
  std::string cross_table_text(const std::vector<std::size_t>& engines) const;
  std::string sprt_line() const;

  const Config& config_;
  std::map<std::int64_t, int> white_half_points_;
  std::vector<Results> results_;
  CrossTable cross_table_;
  std::set<std::uint64_t> distinct_games_;
  std::int64_t forfeits_ = 0;
};

}  // namespace misere::match
