#pragma once

#include <span>

#include "engine/games/game_record.hpp"
#include "web/bridge/request.hpp"

// Board games to and from JSON.
namespace misere::page {

Result<GameRecord> board_game(const Fields& game, Language language);
Json game_json(const GameRecord& game);

// Each move that follows `ply` moves of the game: in coordinates, as people write it, its number
// and its side.
Json line_json(const GameRecord& game, std::size_t ply, std::span<const Move> line,
               Language language);

}  // namespace misere::page
