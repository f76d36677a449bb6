#pragma once

#include <optional>

#include "engine/nim/match.hpp"
#include "web/bridge/request.hpp"

// Nim games from JSON.
namespace misere::page {

// Nothing for a board game.
std::optional<nim::Kind> nim_kind(const Request& request);

// The request's game, played up to its present position.
Result<nim::Match> nim_match(const Request& request);

}  // namespace misere::page
