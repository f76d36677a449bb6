#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/types.hpp"

// The numbers of the network's inputs, which are a part of its file format. Side 0 is the mover,
// and squares are as the mover sees them.
namespace misere::inputs {

// A run of inputs, one for each combination of some small counts. Larger counts take the last.
template <int... Sizes>
struct Group {
  int first;

  template <class... Counts>
  [[gnu::always_inline]] constexpr int operator()(Counts... counts) const {
    int index = 0;
    ((index = index * Sizes + std::min(static_cast<int>(counts), Sizes - 1)), ...);
    return first + index;
  }
  constexpr int end() const { return first + (Sizes * ...); }
};

constexpr int kind(PieceType type) { return type - kPawn; }

// A man's lures are the squares where the enemy can go to be taken by it, and its victims the men
// that it attacks. An offer is a move to an attacked square, and any other move is safe.

// Side, kind and square. These are the inputs that are updated incrementally.
inline constexpr Group<2, 6, 64> kMan{0};
// Whether a side without a move is judged by its men. One of these is always on, as the bias.
inline constexpr Group<2> kSuicide{kMan.end()};
// Each side's men, less one.
inline constexpr Group<10, 10> kMen{kSuicide.end()};
// Side, and its safe moves in all.
inline constexpr Group<2, 20> kSafeMoves{kMen.end()};
// Side, its pawns that are blocked, and those that no enemy pawn stands ahead of or can take.
inline constexpr Group<2, 5, 4> kPawns{kSafeMoves.end()};
// A piece, or a side's pawns together: side, kind, safe moves and lures.
inline constexpr Group<2, 6, 9, 4> kMobility{kPawns.end()};
// An offer and one of its takers: side, the taker's kind, its victims afterwards, whether it can be
// taken back, whether there is another taker, and whether a pawn is offered.
inline constexpr Group<2, 6, 3, 2, 2, 2> kOffer{kMobility.end()};
// The same again: side, the taker's kind, the kind offered, the taker's lures afterwards, and
// whether it can be taken back.
inline constexpr Group<2, 6, 6, 5, 2> kSequel{kOffer.end()};
// A capture that the waiting side threatens: the taker's kind, the kind taken, the taker's victims
// and lures afterwards, and whether it can be taken back.
inline constexpr Group<6, 6, 3, 3, 2> kThreat{kSequel.end()};

inline constexpr int kCount = kThreat.end();

}  // namespace misere::inputs
