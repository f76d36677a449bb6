#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/text.hpp"
#include "engine/games/game_record.hpp"

// Moves as UCI and XBoard write them: e2e4, e7e8k.
namespace misere {

// kNoSquare unless the text is exactly a square.
Square parse_square(std::string_view text);

std::string move_text(Move move);
std::string moves_text(std::span<const Move> moves);

// The move that the text spells, legal or not; no move if it spells none.
Move spelt_move(std::string_view text);
// Accepts only a legal move. The error is the bare reason, such as "a capture is compulsory: a5b6".
Result<Move> parse_move(const AnyPosition& position, std::string_view text);
using MoveParser = std::function<Result<Move>(const AnyPosition&, std::string_view)>;
// Plays all of the moves, or none.
Status play_moves(GameRecord& game, Words moves, const MoveParser& parse = parse_move);

}  // namespace misere
