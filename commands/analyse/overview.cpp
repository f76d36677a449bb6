#include "commands/analyse/overview.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/messages/review.hpp"

namespace misere {
namespace {

constexpr std::size_t kPliesOfAnOpening = 3;
constexpr std::size_t kOpeningsShown = 3;
constexpr std::array kFaultsWorstFirst = {Judgement::kMissedWin, Judgement::kBlunder,
                                          Judgement::kMistake, Judgement::kInaccuracy};

std::string opening_of(const ReviewedGame& reviewed) {
  GameRecord record = *GameRecord::start(reviewed.game.start, reviewed.game.rules);
  std::vector<std::string> texts;
  for (std::size_t ply = 0; ply < std::min(kPliesOfAnOpening, reviewed.moves.size()); ++ply) {
    const Move move = reviewed.moves[ply].move;
    texts.push_back(ply == 0 || record.side_to_move() == kWhite
                        ? numbered_move(record, move, reviewed.language)
                        : to_san(record.position(), move, notation_of(reviewed.language)));
    record.play(move);
  }
  return join(texts);
}

std::vector<Overview::Fault> of_kind(std::vector<Overview::Fault> faults, Judgement kind) {
  std::erase_if(faults, [kind](const Overview::Fault& fault) { return fault.judgement != kind; });
  return faults;
}

double in_hundredths(double number) { return std::round(100 * number) / 100; }

Json fault_json(const Overview::Fault& fault) {
  return {{"game", fault.game},
          {"ply", fault.ply},
          {"move", fault.move},
          {"cost", in_hundredths(fault.cost)}};
}

}  // namespace

void Overview::add(const ReviewedGame& reviewed) {
  const std::string opening = opening_of(reviewed);
  for (const Color side : {kWhite, kBlack}) {
    if (reviewed.marked[side]) add(reviewed, side, opening);
  }
}

void Overview::add(const ReviewedGame& reviewed, Color side, const std::string& opening_moves) {
  Record& player = records_[to_lower(reviewed.player(side))];
  if (player.games++ == 0) player.name = reviewed.player(side);
  const std::string& result = reviewed.game.result;
  if (result == "1/2-1/2") ++player.draws;
  if (result == "1-0" || result == "0-1")
    ++((result == "1-0") == (side == kWhite) ? player.wins : player.losses);
  Opening& opening = player.openings[opening_moves];
  opening.moves = opening_moves;
  ++opening.games;
  GameRecord record = *GameRecord::start(reviewed.game.start, reviewed.game.rules);
  for (std::size_t ply = 0; ply < reviewed.moves.size(); record.play(reviewed.moves[ply++].move)) {
    const ReviewedMove& move = reviewed.moves[ply];
    if (reviewed.mover(ply) != side || !move.is_fault()) continue;
    const Fault fault{reviewed.number, ply + 1, numbered_move(record, move.move, language_),
                      move.judgement, move.cost()};
    player.faults.push_back(fault);
    opening.cost += fault.cost;
    if (!opening.worst || fault.cost > opening.worst->cost) opening.worst = fault;
  }
}

std::vector<Overview::Opening> Overview::Record::costliest_openings() const {
  std::vector<Opening> costly;
  for (const auto& [moves, opening] : openings) {
    if (opening.worst) costly.push_back(opening);
  }
  std::stable_sort(costly.begin(), costly.end(), [](const Opening& left, const Opening& right) {
    return left.cost > right.cost;
  });
  costly.resize(std::min(costly.size(), kOpeningsShown));
  return costly;
}

std::vector<const Overview::Record*> Overview::players() const {
  std::vector<const Record*> sorted;
  for (const auto& [name, record] : records_) sorted.push_back(&record);
  std::stable_sort(sorted.begin(), sorted.end(), [](const Record* left, const Record* right) {
    return left->games > right->games;
  });
  return sorted;
}

std::vector<std::vector<Overview::Row>> Overview::rows() const {
  std::vector<std::vector<Row>> all;
  for (const Record* player : players()) {
    std::vector<Row>& rows = all.emplace_back();
    rows.push_back(
        {say::kPlayerScore(language_, printable(player->name), player->games, player->points(),
                           player->wins, player->draws, player->losses),
         {}});
    for (const Judgement kind : kFaultsWorstFirst) {
      if (const std::vector<Fault> faults = of_kind(player->faults, kind); !faults.empty())
        rows.push_back(
            {fmt::format("{} {}", judgement_word(kind)(language_), faults.size()), faults});
    }
    for (const Opening& opening : player->costliest_openings()) {
      rows.push_back({say::kCostlyOpening(language_, opening.moves, opening.games,
                                          in_hundredths(opening.cost)),
                      {*opening.worst}});
    }
  }
  return all;
}

std::string Overview::text() const {
  std::string text = "% " + say::kOverview(language_);
  const auto add = [&text](std::string_view indent, const std::string& words) {
    constexpr std::size_t kWidth = 74;
    const std::string lines = wrapped(words, kWidth);
    for (const std::string_view line : split(lines, '\n'))
      text += fmt::format("\n%{}{}", indent, line);
  };
  for (const std::vector<Row>& player : rows()) {
    text += "\n%";
    for (const Row& row : player) {
      std::vector<std::string> moves;
      for (const Fault& fault : row.faults)
        moves.push_back(say::kMoveOfGame(language_, fault.game, fault.move));
      add(moves.empty() ? " " : "   ",
          moves.empty() ? row.text : row.text + ": " + join(moves, "; "));
    }
  }
  return text;
}

Json Overview::json() const {
  Json all = Json::array();
  for (const Record* player : players()) {
    Json object = {{"name", player->name}, {"games", player->games}, {"points", player->points()},
                   {"wins", player->wins}, {"draws", player->draws}, {"losses", player->losses}};
    for (const Judgement kind : kFaultsWorstFirst) {
      Json& faults = object["faults"][std::string(judgement_name(kind))] = Json::array();
      for (const Fault& fault : of_kind(player->faults, kind)) faults.push_back(fault_json(fault));
    }
    object["openings"] = Json::array();
    for (const Opening& opening : player->costliest_openings()) {
      object["openings"].push_back({{"moves", opening.moves},
                                    {"games", opening.games},
                                    {"cost", in_hundredths(opening.cost)},
                                    {"worst", fault_json(*opening.worst)}});
    }
    all.push_back(std::move(object));
  }
  return all;
}

}  // namespace misere
