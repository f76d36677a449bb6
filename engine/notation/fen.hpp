#pragma once

#include <string>
#include <string_view>

#include "engine/games/game_record.hpp"
#include "engine/rules/setup.hpp"

namespace misere {

// Everything after the board may be left out, from the right. Pieces in hand ("[Pp]") are ignored.
Result<Setup> parse_fen(std::string_view fen);
std::string to_fen(const Setup& setup);

// The error names the variant that the position doesn't fit.
Result<GameRecord> game_from_setup(const Setup& setup, Rules rules);
// For a bare FEN. What a user has written goes to pgn::read_position().
Result<GameRecord> game_from_fen(std::string_view fen, Rules rules);
// A game from the variant's usual start.
GameRecord new_game(Rules rules);
// The start of pawn war or rabbit with only so many pawns or hounds, counted from the a-file.
// `field` names the number in an error.
Result<std::string> handicap_fen(Variant variant, std::string_view field, std::string_view men);

// Losing chess with shuffled back ranks and no castling (Antichess960), by Chess960's numbers.
inline constexpr int kShuffledStarts = 960;
Result<std::string> shuffled_fen(Variant variant, int number);

// The board in plain text with White at the bottom, on nine lines.
std::string diagram(const Setup& setup);

}  // namespace misere
