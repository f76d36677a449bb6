#pragma once

#include "protocol/client/engine_client.hpp"

namespace misere::match {

// Starts an engine and has it get ready for a game. One that fails at this would lose every game,
// so that throws Abort, with its last words.
std::unique_ptr<client::EngineClient> start_up(const client::EngineConfig& engine,
                                               const GameRecord& opening, Color side,
                                               const client::Host& host);

// Empty if it gives none.
Result<std::string> own_name_of(client::EngineConfig engine, Rules rules);

}  // namespace misere::match
