#pragma once

#include "engine/pgn/game.hpp"
#include "engine/proof/proof.hpp"

namespace misere {

struct ExportLimits {
  // Above this, a position that has come up before gets its main line only.
  std::uint64_t moves_in_full = 1'000'000;
  std::uint64_t moves = 10'000'000;
};

// A verified proof as a game with variations, each played to the end. The hardest defence is first.
Result<pgn::Game> to_pgn(const Proof& proof, const ExportLimits& limits = {});

}  // namespace misere
