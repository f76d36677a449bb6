#pragma once

#include <string_view>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/notation/epd.hpp"

// The one reader of positions as people write them.
namespace misere::pgn {

struct WrittenPosition {
  GameRecord game;                       // with the moves that follow its FEN
  std::vector<EpdOperation> operations;  // but for `moves`, `variant` and the rule switches
};

// Takes a FEN, an EPD record, what follows UCI's `position`, or a link to Lichess's analysis board
// or editor; in quotes or after a label too. The rules that it names replace those of `rules`.
Result<WrittenPosition> read_position(std::string_view text, Rules rules);
// The operations by which an EPD record names them.
std::vector<EpdOperation> operations_of(Rules rules);
// For where the rules are settled, so that a position that names others is refused.
Status check_rules_of_position(Rules named, Rules settled);
Result<GameRecord> read_position_of_variant(std::string_view text, Rules rules);

// Whether a line is meant as a position, rightly written or not.
bool looks_like_a_position(std::string_view line);
// In a file of positions: a line to pass over anywhere, and one to pass over before the first.
bool is_blank_or_comment(std::string_view line);
bool is_title(std::string_view line);

// Plays a bare list of moves in any notation, with or without numbers. All are played, or none.
Status play_written_moves(GameRecord& game, std::string_view text);

}  // namespace misere::pgn
