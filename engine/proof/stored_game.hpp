#pragma once

#include "engine/games/game_record.hpp"
#include "engine/storage/bytes.hpp"

// A game in a stored file: its first FEN, and its moves.
namespace misere {

void put_game(std::string& bytes, const GameRecord& game);
// The error is the bare reason.
Result<GameRecord> get_game(ByteReader& bytes, Rules rules);

// Such as "suicide with Promotion=file".
std::string losing_rules_text(Rules rules);

// Fails, and says how, unless the two stand at one position under the same rules, with the same
// clock and the same repetitions ahead. `what` is what `stored` comes from, such as "the proof".
Status check_same_position(std::string_view what, const GameRecord& stored,
                           const GameRecord& wanted);

}  // namespace misere
