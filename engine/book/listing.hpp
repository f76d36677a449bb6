#pragma once

#include "engine/book/book.hpp"

namespace misere {

// Such as "+0.36", "proven win in at most 32 plies" or "published as a win (Watkins 2016)". Empty
// for a move that the book doesn't know.
std::string verdict_text(const BookMove& move, Language language);

// A line for each move that the book knows, the best first; or one line that says there is none.
std::vector<std::string> book_listing(const Book& book, const GameRecord& game);

}  // namespace misere
