#include "web/bridge/endings.hpp"

#include "engine/platform/clock.hpp"
#include "engine/tablebase/made_tables.hpp"
#include "engine/tablebase/ranking.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"

namespace misere::page {

const std::shared_ptr<const Tablebase>& page_tables() {
  static const std::shared_ptr<const Tablebase> tables = Tablebase::in_memory();
  return tables;
}

Answer probe_tables(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  const Tablebase& tables = *page_tables();
  const auto* position = std::get_if<LosingPosition>(&game->position());
  if (position == nullptr || game->refereed_outcome() || !tables.may_make(*position))
    return Json(Json::array());
  const Clock::time_point end =
      Clock::now() + Milliseconds(request.number("milliseconds", 1, INT32_MAX, INT32_MAX));
  if (tables.made()->make(*position, [end] { return Clock::now() < end; }) ==
      MadeTables::Outcome::kStopped)
    return Json();

  const Result<std::vector<RankedMove>> moves = rank_moves_on_demand(tables, *game);
  if (!moves) return moves.error();
  Json values = Json::array();
  for (const RankedMove& each : *moves) {
    values.push_back({{"move", next_move_json(*game, each.move, request.language)},
                      {"wdl", each.value.wdl},
                      {"plies", each.value.plies},
                      {"isSure", each.is_sure}});
  }
  return values;
}

}  // namespace misere::page
