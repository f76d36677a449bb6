#pragma once

#include "engine/games/variants.hpp"
#include "engine/nnue/network.hpp"
#include "engine/rules/score.hpp"

namespace misere {

// The evaluation without a search, or the reason why the position has none.
Result<Score> static_evaluation(const AnyPosition& position, const Network& network);

// In hundredths of a pawn, as other chess programs write it: "+0.35".
std::string pawns_text(Score score);
// The same, but a forced result gives its moves: "#-3".
std::string score_text(Score score);

}  // namespace misere
