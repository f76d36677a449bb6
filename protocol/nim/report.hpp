#pragma once

#include <string>

#include "engine/nim/match.hpp"

namespace misere::nim {

// The rules, the position and the advice.
std::string analysis_text(const Match& match);
// One line. `played` is the move that has just led here, if any.
std::string analysis_json(const Match& match, const std::string& played = {});

// The position, the candies so far, and the winner once there is one. `names` has one for each
// seat.
std::string state_text(const Match& match, const std::vector<std::string>& names);

}  // namespace misere::nim
