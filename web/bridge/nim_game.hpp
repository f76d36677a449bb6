#pragma once

#include <optional>

#include "engine/nim/match.hpp"
#include "web/bridge/request.hpp"

// Nim games from JSON.
namespace misere::page {

// Nothing for a board game.
std::optional<nim::Kind> nim_kind(const Request& request);

Result<nim::Rules> nim_rules(const Request& request);
// The request's game, played up to its present position.
Result<nim::Match> nim_match(const Request& request);

// A move as it is typed and in words, and the counters that it takes or splits off: their heap, and
// their places in it from 0.
Json nim_move_json(const nim::Game& game, const nim::Position& position, nim::Move move);

}  // namespace misere::page
