#pragma once

#include <string>
#include <string_view>

#include "protocol/analysis/reviewed_game.hpp"

// One self-contained page: its start, a section for each game, and its end. It has no script. Each
// move is a radio button, so clicks and the arrow keys step through a game.
namespace misere::html {

std::string_view page_start();
std::string section(const ReviewedGame& reviewed);
std::string_view page_end();

}  // namespace misere::html
