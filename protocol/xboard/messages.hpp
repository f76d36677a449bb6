#pragma once

#include <string>

#include "engine/games/game_record.hpp"
#include "engine/search/report.hpp"
#include "engine/session/options.hpp"

// The longer texts of the XBoard protocol.
namespace misere::xboard {

std::string features(const Settings& settings);
bool is_built_in(Variant variant);
// Teaches XBoard a variant that isn't built in.
std::string variant_definition(const GameRecord& start, bool has_holdings);
std::string thinking(const SearchProgress& progress);
// Marks the squares that the man on `from` can move to.
std::string highlight(const GameRecord& game, Square from);
std::string result_claim(const Outcome& outcome);

}  // namespace misere::xboard
