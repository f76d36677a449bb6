#pragma once

#include <cstdint>
#include <functional>

#include "engine/eval/score.hpp"
#include "engine/games/losing/position.hpp"
#include "engine/solver/losing/deadline.hpp"

namespace misere::solver {

struct LookaheadResult {
  Score score;  // for the side to move
  std::uint64_t nodes;
};

// One thread's alpha-beta search of about so many nodes, in a position that has a move. It only
// orders the solver's work, so no result depends on it.
using Lookahead =
    std::function<LookaheadResult(const LosingPosition&, std::uint64_t nodes, const Deadline&)>;
using LookaheadMaker = std::function<Lookahead()>;

}  // namespace misere::solver
