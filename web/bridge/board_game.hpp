#pragma once

#include <span>

#include "engine/games/game_record.hpp"
#include "web/bridge/request.hpp"

// Board games to and from JSON.
namespace misere::page {

Result<GameRecord> board_game(const Fields& game, Language language);
Json game_json(const GameRecord& game);
// Whether the record starts where the game's rules say, such as with fewer pawns.
bool has_usual_start(const Fields& game, const GameRecord& record);
bool is_swap(const AnyPosition& position, Move move);

// A move in coordinates, as people write it and as they say it, with its number and its side.
// `halves` is twice the move number, plus one for Black.
Json move_json(const AnyPosition& position, Move move, std::int64_t halves, Language language);
// The same for each move that follows `ply` moves of the game.
Json line_json(const GameRecord& game, std::size_t ply, std::span<const Move> line,
               Language language);
// The same for one move after the game's last.
Json next_move_json(const GameRecord& game, Move move, Language language);

}  // namespace misere::page
