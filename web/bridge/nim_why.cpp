#include <algorithm>
#include <bit>

#include "engine/core/text.hpp"
#include "engine/messages/page.hpp"
#include "engine/messages/play.hpp"
#include "engine/nim/advice.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/nim_game.hpp"

namespace misere::page {
namespace {

// Fills in the binary columns. A cell is null without such a group, 0 for a group that has no
// partner, and otherwise the number of its pair.
void add_columns(Json& why, const std::vector<nim::Part>& parts) {
  nim::Count every_group = 1;
  nim::Count sum = 0;
  why["rows"] = Json::array();
  for (const nim::Part& part : parts) {
    every_group |= part.value;
    sum ^= part.value;
    why["rows"].push_back({{"size", part.size}, {"value", part.value}, {"cells", Json::array()}});
  }
  why["sum"] = sum;
  int pairs = 0;
  for (nim::Count column = std::bit_floor(every_group); column > 0; column /= 2) {
    why["columns"].push_back({{"size", column}, {"odd", (sum & column) != 0}});
    Json* waiting = nullptr;
    for (std::size_t row = 0; row < parts.size(); ++row) {
      Json& cell = why["rows"][row]["cells"].emplace_back();
      if ((parts[row].value & column) == 0) continue;
      cell = waiting != nullptr ? ++pairs : 0;
      if (waiting != nullptr) *waiting = cell;
      waiting = waiting != nullptr ? nullptr : &cell;
    }
  }
}

}  // namespace

Answer explain_nim(const Request& request) {
  const Language language = request.language;
  const Result<nim::Match> match = nim_match(request);
  if (!match) return match.error();
  if (match->is_over()) return Error{say::kGameIsOver(language)};
  nim::Game& game = match->game();
  const nim::Position& position = match->position();
  const nim::Analysis analysis = game.analyse(position);
  const nim::Breakdown breakdown = game.breakdown(position);

  Json why = {{"wins", analysis.wins}, {"verdict", nim::verdict_text(game, analysis)}};
  why["best"] = (analysis.wins ? say::kBestMove : say::kBestTry)(
      language, game.move_text(position, *nim::best_move(game, position, analysis)));
  const std::string explanation = game.explain(position, analysis);
  for (const std::string_view line : split(explanation, '\n')) {
    // The lines of the table start with a space; the page draws its own.
    if (!line.empty() && line[0] != ' ') why["paragraphs"].push_back(line);
  }
  why["round"] = breakdown.round ? Json(*breakdown.round) : Json();
  why["decides"] = breakdown.decides;
  add_columns(why, breakdown.parts);
  return why;
}

}  // namespace misere::page
