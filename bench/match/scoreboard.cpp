#include "bench/match/scoreboard.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <numeric>

#include "bench/match/referee.hpp"
#include "commands/common/console.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/storage/record.hpp"

namespace misere::match {
namespace {

std::string elo_text(std::optional<double> elo, std::optional<double> error) {
  const auto text = [](std::optional<double> value) {
    // Without the sign of a value that rounds to 0.
    return value ? fmt::format("{:.1f}", std::abs(*value) < 0.05 ? 0 : *value) : "n/a";
  };
  return fmt::format("{} +/- {}", text(elo), text(error));
}

std::string rating_text(const Rating& rating) {
  if (rating.kind == Rating::Kind::kUnknown) return "n/a";
  if (rating.kind == Rating::Kind::kFitted) return elo_text(rating.elo, rating.error);
  return fmt::format("{} {:.1f}", rating.kind == Rating::Kind::kAbove ? '>' : '<', rating.elo);
}

Json number_or_null(std::optional<double> value) { return value ? Json(*value) : Json(); }

void put_results(Json& object, const Results& results, double quantile) {
  const Tally& tally = results.games();
  object["wins"] = tally.wins;
  object["losses"] = tally.losses;
  object["draws"] = tally.draws;
  object["elo"] = number_or_null(tally.elo());
  object["elo_error"] = number_or_null(results.elo_error(quantile));
  object["los"] = results.los();
}

void put_rating(Json& object, const Rating& rating) {
  object["elo"] = rating.kind == Rating::Kind::kFitted ? Json(rating.elo) : Json();
  object["elo_error"] = number_or_null(rating.error);
  if (rating.kind == Rating::Kind::kAbove) object["elo_above"] = rating.elo;
  if (rating.kind == Rating::Kind::kBelow) object["elo_below"] = rating.elo;
}

}  // namespace

void Scoreboard::add(std::int64_t number, const pgn::Game& game) {
  const int white = game.result == "1/2-1/2" ? 1 : (game.result == "1-0" ? 2 : 0);
  white_half_points_[number] = white;
  const Fixture fixture = config_.schedule.at(number);
  const auto half_points_of = [this](int engine, std::int64_t of_game) {
    const int whites = white_half_points_.at(of_game);
    return config_.schedule.at(of_game).engines[kWhite] == engine ? whites : 2 - whites;
  };
  const std::int64_t partner = number ^ 1;
  const bool is_pair = has(partner) && config_.schedule.at(partner).is_rematch_of(fixture);
  for (const Color side : {kWhite, kBlack}) {
    const int engine = fixture.engines[side];
    const int half_points = half_points_of(engine, number);
    const auto earlier = is_pair ? std::optional(half_points_of(engine, partner)) : std::nullopt;
    results_[engine].add(half_points, earlier);
    cross_table_[engine][fixture.engines[~side]].add(half_points, earlier);
  }
  const std::string_view termination = pgn::tag_value(game.tags, "Termination");
  if (!termination.empty() && termination != kAdjudicated) ++forfeits_;
  distinct_games_.insert(checksum(to_fen(game.start) + moves_text(game.record().moves())));
}

double Scoreboard::llr() const {
  return config_.is_like_cutechess ? config_.sprt->llr(results_[0].games())
                                   : config_.sprt->llr(results_[0].pairs());
}

bool Scoreboard::is_decided() const {
  return config_.sprt && std::string_view(config_.sprt->verdict(llr())) != "continue";
}

std::vector<std::size_t> Scoreboard::ranking(const std::vector<Rating>& ratings) const {
  std::vector<std::size_t> engines(results_.size());
  std::iota(engines.begin(), engines.end(), 0);
  // Rounding errors must not decide between equals.
  const auto rank = [&ratings](std::size_t engine) {
    return std::pair(ratings[engine].kind != Rating::Kind::kUnknown,
                     std::round(1000 * ratings[engine].elo));
  };
  std::stable_sort(engines.begin(), engines.end(),
                   [&rank](std::size_t a, std::size_t b) { return rank(a) > rank(b); });
  return engines;
}

std::string Scoreboard::score_line() const {
  const Tally& first = results_[0].games();
  std::string text = fmt::format("Score of {} vs {}: {} - {} - {}", config_.engines[0].name,
                                 config_.engines[1].name, first.wins, first.losses, first.draws);
  if (!config_.is_like_cutechess) return text;
  return fmt::format("{}  [{:.3f}] {}", text, first.points() / static_cast<double>(games()),
                     games());
}

std::string Scoreboard::elo_line() const {
  const Results& results = results_[0];
  const Tally& first = results.games();
  const std::string from_pairs = elo_text(first.elo(), results.elo_error());
  if (!config_.is_like_cutechess) {
    const auto normalised = results.normalised();
    return fmt::format("Elo difference: {}, LOS: {:.1f} %, pairs [{}]{}", from_pairs,
                       100 * results.los(), fmt::join(results.pairs(), ", "),
                       normalised ? ", nElo: " + elo_text(normalised->elo, normalised->error) : "");
  }
  // Its scripts expect these where there is no number.
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  const double endless = (first.wins > 0 ? 1 : -1) * std::numeric_limits<double>::infinity();
  return fmt::format(
      "Elo difference: {:.1f} +/- {:.1f}, LOS: {:.1f} %, DrawRatio: {:.1f} %\nPairs: [{}]{}",
      first.elo().value_or(endless), first.elo_error(kCutechessQuantile).value_or(kNone),
      100 * first.los(), 100 * static_cast<double>(first.draws) / static_cast<double>(games()),
      fmt::join(results.pairs(), ", "),
      results.pairs() == Pentanomial{} ? "" : ", which give " + from_pairs);
}

std::string Scoreboard::standings_text() const {
  constexpr std::string_view kRow = "{:>4} {:<24} {:>7} {:>6} {:>6} {:>6}  {}\n";
  std::string text = fmt::format(kRow, "Rank", "Name", "Points", "Wins", "Losses", "Draws", "Elo");
  int rank = 0;
  const std::vector<Rating> ratings = fit_ratings(cross_table_);
  const std::vector<std::size_t> engines = ranking(ratings);
  for (const std::size_t engine : engines) {
    const Tally& tally = results_[engine].games();
    text += fmt::format(kRow, ++rank, config_.engines[engine].name, tally.points(), tally.wins,
                        tally.losses, tally.draws, rating_text(ratings[engine]));
  }
  return text + cross_table_text(engines);
}

std::string Scoreboard::cross_table_text(const std::vector<std::size_t>& engines) const {
  std::string text = fmt::format("{:29}", "Points against rank");
  for (std::size_t rank = 1; rank <= engines.size(); ++rank) text += fmt::format(" {:>7}", rank);
  int rank = 0;
  for (const std::size_t engine : engines) {
    text += fmt::format("\n{:>4} {:<24}", ++rank, config_.engines[engine].name);
    for (const std::size_t opponent : engines) {
      const Tally& tally = cross_table_[engine][opponent].games();
      text += fmt::format(" {:>7}", tally.games() > 0 ? fmt::format("{}", tally.points()) : "-");
    }
  }
  return text;
}

std::string Scoreboard::sprt_line() const {
  const Sprt& test = *config_.sprt;
  const double ratio = llr();
  if (!config_.is_like_cutechess) {
    return fmt::format("SPRT: llr {:.2f} ({:.2f}, {:.2f}), pairs [{}]: {}", ratio,
                       test.lower_bound(), test.upper_bound(), fmt::join(results_[0].pairs(), ", "),
                       test.verdict(ratio));
  }
  return fmt::format("SPRT: llr {:.3g} ({:.1f}%), lbound {:.3g}, ubound {:.3g}{}", ratio,
                     100 * ratio / test.upper_bound(), test.lower_bound(), test.upper_bound(),
                     is_decided() ? fmt::format(" - {} was accepted", test.verdict(ratio)) : "");
}

std::string Scoreboard::text() const {
  std::vector<std::string> lines;
  if (results_.size() == 2 && !config_.is_like_cutechess) lines.push_back(score_line());
  lines.push_back(results_.size() == 2 ? elo_line() : standings_text());
  if (config_.sprt) lines.push_back(sprt_line());
  lines.push_back(fmt::format("Forfeits: {}", forfeits_));
  return join(lines, "\n");
}

std::string Scoreboard::json() const {
  Json object = {{"games", games()}, {"forfeits", forfeits_}};
  put_results(object, results_[0], quantile());
  const auto normalised = results_[0].normalised();
  object["nelo"] = normalised ? Json(normalised->elo) : Json();
  object["nelo_error"] = normalised ? Json(normalised->error) : Json();
  object["pentanomial"] = results_[0].pairs();
  object["duplicates"] = duplicates();
  for (const std::vector<Results>& row : cross_table_) {
    Json points = Json::array();
    for (const Results& results : row) points.push_back(results.games().points());
    object["cross_table"].push_back(std::move(points));
  }
  const std::vector<Rating> ratings = fit_ratings(cross_table_);
  for (const std::size_t engine :
       results_.size() > 2 ? ranking(ratings) : std::vector<std::size_t>()) {
    Json row = {{"name", config_.engines[engine].name},
                {"points", results_[engine].games().points()}};
    put_results(row, results_[engine], quantile());
    put_rating(row, ratings[engine]);
    object["standings"].push_back(std::move(row));
  }
  if (const auto& test = config_.sprt) {
    object["sprt"] = {{"llr", llr()},
                      {"lower", test->lower_bound()},
                      {"upper", test->upper_bound()},
                      {"pairs", results_[0].pairs()},
                      {"result", test->verdict(llr())}};
  }
  return json_text(object);
}

}  // namespace misere::match
