#include <algorithm>
#include <limits>

#include "engine/core/text.hpp"
#include "engine/messages/page.hpp"
#include "engine/messages/play.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/nim_game.hpp"

namespace misere::page {
namespace {

Json nim_log(const nim::Match& match) {
  const nim::Game& game = match.game();
  const auto seats = static_cast<std::size_t>(game.rules().players);
  nim::Position position = match.start();
  Json log = Json::array();
  for (const nim::Move move : match.moves()) {
    Json entry = nim_move_json(game, position, move);
    entry["number"] = log.size() / seats + 1;
    entry["seat"] = log.size() % seats;
    log.push_back(std::move(entry));
    position = game.after(std::move(position), move);
  }
  return log;
}

Json nim_legal_moves(const nim::Game& game, const nim::Position& position) {
  Json legal = Json::array();
  for (nim::Move move : game.moves(position, std::numeric_limits<std::size_t>::max())) {
    legal.push_back(nim_move_json(game, position, move)["move"]);
    if (game.rules().kind != nim::Kind::kGrundy) continue;
    // A split can be named by either part.
    move.amount = position[move.place] - move.amount;
    legal.push_back(nim_move_json(game, position, move)["move"]);
  }
  return legal;
}

// Whether every move that the winner could have made would have won too.
bool was_win_certain(const nim::Match& match) {
  nim::Game& game = match.game();
  const int players = game.rules().players;
  nim::Position position = match.start();
  int seat = 0;
  for (const nim::Move move : match.moves()) {
    if (seat == match.winning_seat()) {
      const std::size_t moves =
          game.moves(position, std::numeric_limits<std::size_t>::max()).size();
      // Among several players nobody can force a win, so any choice may matter.
      if (moves > 1 && (players > 2 || game.analyse(position).winning.size() < moves)) return false;
    }
    position = game.after(std::move(position), move);
    seat = (seat + 1) % players;
  }
  return true;
}

}  // namespace

Answer view_nim(const Request& request) {
  const Result<nim::Match> match = nim_match(request);
  if (!match) return match.error();
  const nim::Game& game = match->game();
  const nim::Rules& rules = game.rules();
  Json view = {
      {"kind", "nim"},          {"position", match->position()}, {"target", game.target()},
      {"seats", rules.players}, {"turn", match->seat_to_move()}, {"howToType", game.how_to_move()}};
  view["rules"].push_back(game.rules_text());
  const bool is_whole_ring = rules.kind == nim::Kind::kCircle &&
                             std::count(match->start().begin(), match->start().end(), 0) == 0;
  view["start"] =
      is_whole_ring ? std::to_string(match->start().size()) : game.position_text(match->start());
  view["log"] = nim_log(*match);
  view["legal"] = nim_legal_moves(game, match->position());
  for (int seat = 0; seat < rules.players; ++seat) view["taken"].push_back(match->taken_by(seat));
  view["ending"] = nullptr;
  if (match->is_over()) {
    const Message& reason = rules.last_move_loses() ? say::kLastMoveLoses : say::kLastMoveWins;
    view["ending"] = {{"winner", match->winning_seat()}, {"text", reason(rules.language)}};
    view["ending"]["wasCertain"] = was_win_certain(*match);
    if (rules.players > 2 && rules.last_move_loses())
      view["ending"]["text"] = say::kLastButOneWins(rules.language);
  }
  return view;
}

Answer try_nim_move(const Request& request) {
  Result<nim::Match> match = nim_match(request);
  if (!match) return match.error();
  const Language language = request.language;
  const std::string move = request.text("move");
  // The page names every heap that counters were picked from.
  const nim::Kind kind = match->game().rules().kind;
  if ((kind == nim::Kind::kHeaps || kind == nim::Kind::kCandy) && split_words(move).size() == 4)
    return Error{say::kNotAllowed(language, say::kOneHeapOnly(language))};
  if (const Result<std::string> played = match->play(move); !played)
    return Error{say::kNotAllowed(language, played.error().message())};
  return nim_log(*match).back()["move"];
}

Answer choose_nim_move(const Request& request) {
  Result<nim::Match> match = nim_match(request);
  if (!match) return match.error();
  const Result<std::string> played = match->play_for_computer();
  return played ? Answer(nim_log(*match).back()) : played.error();
}

}  // namespace misere::page
