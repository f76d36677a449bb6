#include "bench/match/scoreboard.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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

std::string elo_text(const Tally& tally, double quantile) {
  const auto text = [](std::optional<double> value) {
    return value ? fmt::format("{:.1f}", *value) : "n/a";
  };
  return fmt::format("{} +/- {}", text(tally.elo()), text(tally.elo_error(quantile)));
}

void put_tally(Json& object, const Tally& tally, double quantile) {
  const auto number = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
  object["wins"] = tally.wins;
  object["losses"] = tally.losses;
  object["draws"] = tally.draws;
  object["elo"] = number(tally.elo());
  object["elo_error"] = number(tally.elo_error(quantile));
  object["los"] = tally.los();
}

}  // namespace

void Scoreboard::add(std::int64_t number, const pgn::Game& game) {
  const int white = game.result == "1/2-1/2" ? 1 : (game.result == "1-0" ? 2 : 0);
  white_half_points_[number] = white;
  const std::array<int, 2> engines = config_.schedule.at(number).engines;
  for (const Color side : {kWhite, kBlack}) {
    const auto engine = static_cast<std::size_t>(engines[side]);
    const int half_points = side == kWhite ? white : 2 - white;
    tallies_[engine].add(half_points);
    cross_table_[engine][static_cast<std::size_t>(engines[~side])].add(half_points);
  }
  const std::string_view termination = pgn::tag_value(game.tags, "Termination");
  if (!termination.empty() && termination != kAdjudicated) ++forfeits_;
  distinct_games_.insert(checksum(to_fen(game.start) + moves_text(game.record().moves())));

  const std::int64_t partner = number ^ 1;
  const bool is_pair = has(partner) && config_.schedule.at(partner).engines ==
                                           std::array{engines[kBlack], engines[kWhite]};
  if (!is_pair || std::min(engines[kWhite], engines[kBlack]) != 0) return;
  const int whites_half_points = white + 2 - white_half_points_[partner];
  ++pairs_[static_cast<std::size_t>(engines[kWhite] == 0 ? whites_half_points
                                                         : 4 - whites_half_points)];
}

double Scoreboard::llr() const {
  return config_.is_like_cutechess ? config_.sprt->llr(tallies_[0]) : config_.sprt->llr(pairs_);
}

bool Scoreboard::is_decided() const {
  return config_.sprt && std::string_view(config_.sprt->verdict(llr())) != "continue";
}

std::vector<std::size_t> Scoreboard::ranking() const {
  std::vector<std::size_t> engines(tallies_.size());
  std::iota(engines.begin(), engines.end(), 0);
  // By share of the points, since in a gauntlet the engines play different numbers of games.
  const auto share = [this](std::size_t engine) {
    return tallies_[engine].points() /
           static_cast<double>(std::max<std::int64_t>(tallies_[engine].games(), 1));
  };
  std::stable_sort(engines.begin(), engines.end(),
                   [&share](std::size_t a, std::size_t b) { return share(a) > share(b); });
  return engines;
}

std::string Scoreboard::score_line() const {
  const Tally& first = tallies_[0];
  std::string text = fmt::format("Score of {} vs {}: {} - {} - {}", config_.engines[0].name,
                                 config_.engines[1].name, first.wins, first.losses, first.draws);
  if (!config_.is_like_cutechess) return text;
  return fmt::format("{}  [{:.3f}] {}", text, first.points() / static_cast<double>(games()),
                     games());
}

std::string Scoreboard::elo_line() const {
  const Tally& first = tallies_[0];
  if (!config_.is_like_cutechess) {
    return fmt::format("Elo difference: {}, LOS: {:.1f} %, pairs [{}]", elo_text(first, quantile()),
                       100 * first.los(), fmt::join(pairs_, ", "));
  }
  // Its scripts expect these where there is no number.
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  const double endless = (first.wins > 0 ? 1 : -1) * std::numeric_limits<double>::infinity();
  return fmt::format(
      "Elo difference: {:.1f} +/- {:.1f}, LOS: {:.1f} %, DrawRatio: {:.1f} %\nPairs: [{}]",
      first.elo().value_or(endless), first.elo_error(quantile()).value_or(kNone), 100 * first.los(),
      100 * static_cast<double>(first.draws) / static_cast<double>(games()),
      fmt::join(pairs_, ", "));
}

std::string Scoreboard::standings_text() const {
  constexpr std::string_view kRow = "{:>4} {:<24} {:>7} {:>6} {:>6} {:>6}  {}\n";
  std::string text = fmt::format(kRow, "Rank", "Name", "Points", "Wins", "Losses", "Draws", "Elo");
  int rank = 0;
  for (const std::size_t engine : ranking()) {
    const Tally& tally = tallies_[engine];
    text += fmt::format(kRow, ++rank, config_.engines[engine].name, tally.points(), tally.wins,
                        tally.losses, tally.draws, elo_text(tally, quantile()));
  }
  return text;
}

std::string Scoreboard::cross_table_text() const {
  const std::vector<std::size_t> engines = ranking();
  std::string text = fmt::format("{:29}", "Points against rank");
  for (std::size_t rank = 1; rank <= engines.size(); ++rank) text += fmt::format(" {:>7}", rank);
  int rank = 0;
  for (const std::size_t engine : engines) {
    text += fmt::format("\n{:>4} {:<24}", ++rank, config_.engines[engine].name);
    for (const std::size_t opponent : engines) {
      const Tally& tally = cross_table_[engine][opponent];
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
                       test.lower_bound(), test.upper_bound(), fmt::join(pairs_, ", "),
                       test.verdict(ratio));
  }
  return fmt::format("SPRT: llr {:.3g} ({:.1f}%), lbound {:.3g}, ubound {:.3g}{}", ratio,
                     100 * ratio / test.upper_bound(), test.lower_bound(), test.upper_bound(),
                     is_decided() ? fmt::format(" - {} was accepted", test.verdict(ratio)) : "");
}

std::string Scoreboard::text() const {
  std::vector<std::string> lines;
  if (tallies_.size() == 2 && !config_.is_like_cutechess) lines.push_back(score_line());
  lines.push_back(tallies_.size() == 2 ? elo_line() : standings_text() + cross_table_text());
  if (config_.sprt) lines.push_back(sprt_line());
  lines.push_back(fmt::format("Forfeits: {}", forfeits_));
  return join(lines, "\n");
}

std::string Scoreboard::json() const {
  Json object = {{"games", games()}, {"forfeits", forfeits_}};
  put_tally(object, tallies_[0], quantile());
  object["pentanomial"] = pairs_;
  object["duplicates"] = duplicates();
  for (const std::vector<Tally>& row : cross_table_) {
    Json points = Json::array();
    for (const Tally& tally : row) points.push_back(tally.points());
    object["cross_table"].push_back(std::move(points));
  }
  for (const std::size_t engine : tallies_.size() > 2 ? ranking() : std::vector<std::size_t>()) {
    Json row = {{"name", config_.engines[engine].name}, {"points", tallies_[engine].points()}};
    put_tally(row, tallies_[engine], quantile());
    object["standings"].push_back(std::move(row));
  }
  if (const auto& test = config_.sprt) {
    object["sprt"] = {{"llr", llr()},
                      {"lower", test->lower_bound()},
                      {"upper", test->upper_bound()},
                      {"pairs", pairs_},
                      {"result", test->verdict(llr())}};
  }
  return json_text(object);
}

}  // namespace misere::match
