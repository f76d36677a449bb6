#pragma once

#include <string>
#include <string_view>

#include "engine/games/game_record.hpp"
#include "engine/messages/message.hpp"

// Diagrams and text for the HTML pages that we write.
namespace misere {

// A page needs this once, for all of its boards. Its style sheet may set the variables --light and
// --dark for the squares, and --ink, --black and --trim for the men.
std::string svg_definitions();
// With White nearest and the last move marked.
std::string svg_board(const GameRecord& record, Move arrow = {});

// Text that stays text in an element or a quoted attribute.
std::string html_escaped(std::string_view text);
// The start of a page that can neither fetch nor run anything, up to its body.
std::string html_head(std::string_view title, std::string_view style, Language language);

// The file that the build has put into the program.
std::string_view men_svg_file();

}  // namespace misere
