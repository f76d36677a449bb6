#pragma once

#include "engine/eval/knowledge.hpp"
#include "engine/solver/losing/lookahead.hpp"

namespace misere {

// Each lookahead takes 8 MB at its first search, which only a hard proof gets to.
solver::LookaheadMaker lookaheads_with(std::shared_ptr<const Network> network);

}  // namespace misere
