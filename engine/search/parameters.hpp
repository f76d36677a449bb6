#pragma once

namespace misere::losing {

// Depth is counted in eighths of a ply, so that a move can cost a part of one.
inline constexpr int kPly = 8;

struct Parameters {
#define TUNABLE(name, value, least, most, step) int name = value;
#include "engine/search/parameters.inc"
#undef TUNABLE
};

}  // namespace misere::losing
