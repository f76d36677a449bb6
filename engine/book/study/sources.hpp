#pragma once

#include <memory>

#include "engine/book/book.hpp"
#include "engine/book/study/game_counts.hpp"
#include "engine/book/study/study_tree.hpp"
#include "engine/search/quick_search.hpp"

// All arguments must outlive a source.
namespace misere {

// The winner's side of a verified proof. A line stops where the rest is forced or short, and the
// hardest wins are the most important.
std::unique_ptr<StudySource> study_of_proof(const Proof& proof);

// The book's best moves, against the replies that a game is likeliest to bring: the best ones, or
// those that `games` has most. Beyond the book a line goes on by `search`, unless that is null.
std::unique_ptr<StudySource> study_of_book(const Book& book, const GameCounts& games,
                                           QuickSearch* search);

}  // namespace misere
