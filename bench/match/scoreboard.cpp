#include "bench/match/scoreboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "commands/common/console.hpp"

namespace misere::match {
namespace {

std::string elo_text(const Tally& tally) {
  const auto text = [](std::optional<double> value) {
    return value ? fmt::format("{:.1f}", *value) : "n/a";
  };
  return fmt::format("{} +/- {}", text(tally.elo()), text(tally.elo_error()));
}

void put_tally(Json& object, const Tally& tally) {
  const auto number = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
  object["wins"] = tally.wins;
  object["losses"] = tally.losses;
  object["draws"] = tally.draws;
  object["elo"] = number(tally.elo());
  object["elo_error"] = number(tally.elo_error());
}

}  // namespace

Fixture::Fixture(const Config& config, std::int64_t number) {
  const auto pairings = static_cast<std::int64_t>(config.pairings.size());
  const auto [first, second] = config.pairings[static_cast<std::size_t>(number / 2 % pairings)];
  engines = number % 2 == 0 ? std::array{first, second} : std::array{second, first};
  opening = number / 2 / pairings;
  is_scheduled = 2 * opening + number % 2 < config.games_per_pairing;
}

void Scoreboard::add(std::int64_t number, const pgn::Game& game) {
  const int white = game.result == "1/2-1/2" ? 1 : (game.result == "1-0" ? 2 : 0);
  white_half_points_[number] = white;
  const Fixture fixture(config_, number);
  tallies_[static_cast<std::size_t>(fixture.engines[kWhite])].add(white);
  tallies_[static_cast<std::size_t>(fixture.engines[kBlack])].add(2 - white);
  if (!pgn::tag_value(game.tags, "Termination").empty()) ++forfeits_;
  const std::int64_t first = number - number % 2;
  if (has(first) && has(first + 1)) {
    ++pairs_[static_cast<std::size_t>(white_half_points_[first] + 2 -
                                      white_half_points_[first + 1])];
  }
}

bool Scoreboard::is_decided() const {
  return config_.sprt && std::string_view(config_.sprt->verdict(pairs_)) != "continue";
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

std::string Scoreboard::text() const {
  const Tally& first = tallies_[0];
  std::string text;
  if (tallies_.size() == 2) {
    text = fmt::format("Score of {} vs {}: {} - {} - {}\nElo difference: {}\n",
                       config_.engines[0].name, config_.engines[1].name, first.wins, first.losses,
                       first.draws, elo_text(first));
  } else {
    constexpr std::string_view kRow = "{:>4} {:<24} {:>7} {:>6} {:>6} {:>6}  {}\n";
    text = fmt::format(kRow, "Rank", "Name", "Points", "Wins", "Losses", "Draws", "Elo");
    int rank = 0;
    for (const std::size_t engine : ranking()) {
      const Tally& tally = tallies_[engine];
      text += fmt::format(kRow, ++rank, config_.engines[engine].name, tally.points(), tally.wins,
                          tally.losses, tally.draws, elo_text(tally));
    }
  }
  if (const auto& test = config_.sprt) {
    text += fmt::format("SPRT: llr {:.2f} ({:.2f}, {:.2f}), pairs [{}]: {}\n", test->llr(pairs_),
                        test->lower_bound(), test->upper_bound(), fmt::join(pairs_, ", "),
                        test->verdict(pairs_));
  }
  return text + fmt::format("Forfeits: {}", forfeits_);
}

std::string Scoreboard::json() const {
  Json object = {{"games", games()}, {"forfeits", forfeits_}};
  put_tally(object, tallies_[0]);
  for (const std::size_t engine : tallies_.size() > 2 ? ranking() : std::vector<std::size_t>()) {
    Json row = {{"name", config_.engines[engine].name}, {"points", tallies_[engine].points()}};
    put_tally(row, tallies_[engine]);
    object["standings"].push_back(std::move(row));
  }
  if (const auto& test = config_.sprt) {
    object["sprt"] = {{"llr", test->llr(pairs_)},
                      {"lower", test->lower_bound()},
                      {"upper", test->upper_bound()},
                      {"pairs", pairs_},
                      {"result", test->verdict(pairs_)}};
  }
  return json_text(object);
}

}  // namespace misere::match
