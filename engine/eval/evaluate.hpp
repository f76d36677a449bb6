#pragma once

#include "engine/eval/network/network.hpp"
#include "engine/eval/score.hpp"
#include "engine/games/variants.hpp"

namespace misere {

// The evaluation without a search, or the reason why the position has none.
Result<Score> static_evaluation(const AnyPosition& position, const Network& network);

}  // namespace misere
