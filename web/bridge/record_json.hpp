#pragma once

#include "engine/pgn/game.hpp"
#include "web/bridge/request.hpp"

// A game with its tags, comments and variations, to and from JSON.
namespace misere::page {

// `start` gives the rules and the first position.
Result<pgn::Game> record_of(const Fields& start, const Fields& record, Language language);
// Without a language, the moves are only in coordinates.
Json record_json(const pgn::Game& game, std::optional<Language> language);

}  // namespace misere::page
