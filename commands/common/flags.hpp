#pragma once

#include "commands/common/command_line.hpp"
#include "engine/games/game_record.hpp"
#include "engine/messages/message.hpp"
#include "engine/session/options.hpp"

// The flags that mean the same in every program.
namespace misere {

inline constexpr Flag kVariantFlag{"variant", "NAME", "The game (default: antichess)"};
inline constexpr Flag kFenFlag{"fen", "FEN", "The position (default: the start)"};
inline constexpr Flag kMovesFlag{"moves", "MOVES",
                                 "Moves to play first, as in \"1. e3 b5\" or \"e2e3 b7b5\""};
inline constexpr Flag kOptionFlag{"option", "NAME=VALUE", "Set an engine option; may be repeated"};
inline constexpr Flag kThreadsFlag{"threads", "N", "The number of threads (default: 1)"};
inline constexpr Flag kHashFlag{"hash", "MB", "The size of the hash table"};
inline constexpr Flag kSeedFlag{"seed", "N", "Make the random choices repeatable"};
inline constexpr Flag kLanguageFlag{"lang", "en|hu", "The language (default: the locale's)"};
// For commands whose text scripts read, which the locale must not change.
inline constexpr Flag kAskedLanguageFlag{"lang", "en|hu", "The language (default: en)"};
inline constexpr Flag kJsonFlag{"json", "", "Print one JSON object a line"};

// The value of --openings for Antichess960.
inline constexpr std::string_view kShuffledOpenings = "960";

// Applies --variant, --option, --threads, --hash, --seed and a variant that --fen names. If
// `defaults` has no hash table, then
// `--hash 0` is allowed.
Result<Settings> settings_from(const Arguments& arguments, const Settings& defaults = {});
// From --lang, or else from the locale.
Result<Language> language_from(const Arguments& arguments);
// From --lang alone.
Result<Language> asked_language(const Arguments& arguments);
// Applies --fen and --moves.
Result<GameRecord> game_from(const Arguments& arguments, const Settings& settings);

}  // namespace misere
