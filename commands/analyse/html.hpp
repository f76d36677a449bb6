#pragma once

#include "commands/analyse/overview.hpp"

namespace misere {

// The page is its start, a section for each game, the overview, and "</html>". It has no script:
// each move is a radio button, so clicks and the arrow keys step through a game.
std::string html_start(Language language);
std::string html_section(const ReviewedGame& reviewed);
// It is shown first.
std::string html_overview(const Overview& overview, Language language);

// The build makes this from page.css.
std::string_view html_style();

}  // namespace misere
