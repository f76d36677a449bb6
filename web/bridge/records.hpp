#pragma once

#include "engine/pgn/reader.hpp"
#include "web/bridge/request.hpp"

// The games of a text that the user has given.
namespace misere::page {

struct Collection {
  std::vector<pgn::Entry> games;
  std::vector<Error> errors;  // of those that are left out
  std::size_t other_variants = 0;
};

// The request's `text`, by its game's rules unless the text names others. There is at least one
// game.
Result<Collection> read_collection(const Request& request);
// Why games were left out.
std::vector<std::string> omissions_of(const Collection& found, Language language);
// Enough moves to tell a game from the others of a file.
std::string opening_text(const pgn::Game& game, Notation notation);

}  // namespace misere::page
