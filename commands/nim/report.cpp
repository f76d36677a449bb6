#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/nim/nim.hpp"
#include "engine/core/text.hpp"
#include "engine/messages/play.hpp"
#include "engine/nim/advice.hpp"

namespace misere::nim {

Json position_json(Kind kind, const Position& position) {
  return kind == Kind::kCircle ? Json(ring_text(position)) : Json(position);
}

std::string analysis_text(const Match& match) {
  Game& game = match.game();
  return fmt::format("{}\n\n{}\n\n{}", wrapped(game.rules_text()), game.picture(match.position()),
                     advice_text(game, match.position()));
}

std::string analysis_json(const Match& match, const std::string& played) {
  Game& game = match.game();
  const Position& position = match.position();
  const bool is_ring = game.rules().kind == Kind::kCircle;
  const auto as_json = [&game](const Position& each) {
    return position_json(game.rules().kind, each);
  };
  const Analysis analysis = game.analyse(position);
  const std::optional<Move> best = best_move(game, position, analysis);

  // 100,000 heaps can have as many winning moves, and each would be written as 100,000 numbers.
  const std::size_t most_listed = (is_ring ? 20'000'000 : 1'000'000) / (position.size() + 1) + 1;
  Json winning = Json::array();
  for (const Move move : analysis.winning) {
    if (winning.size() < most_listed) winning.push_back(as_json(game.after(position, move)));
  }
  Json object = {{"game", kGameNames[static_cast<std::size_t>(game.rules().kind)]},
                 {"position", as_json(position)},
                 {"wins", analysis.wins},
                 {"best", best ? as_json(game.after(position, *best)) : Json()}};
  object["winning"] = std::move(winning);
  object["winning_count"] = analysis.winning.size();
  object["value"] = analysis.value ? Json(*analysis.value) : Json();
  if (analysis.candies) object["candies"] = *analysis.candies;
  if (game.rules().players > 2) object["convention"] = "Li";
  if (!played.empty()) object["played"] = played;
  return json_text(object);
}

std::string state_text(const Match& match, const std::vector<std::string>& names) {
  const Language language = match.game().language();
  std::string text = match.game().picture(match.position());
  if (match.game().rules().kind == Kind::kCandy) {
    text += '\n' + say::kCandies(language, fmt::format("{} {}, {} {}", names[0], match.taken_by(0),
                                                       names[1], match.taken_by(1)));
  }
  if (!match.is_over()) return text;
  const std::string& winner = names[static_cast<std::size_t>(match.winning_seat())];
  return text + '\n' +
         (winner == say::kYou(language) ? say::kYouWin(language) : say::kWins(language, winner));
}

}  // namespace misere::nim
