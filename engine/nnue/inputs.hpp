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

// A network of version 1 has no more than these.
inline constexpr int kCountInVersion1 = kThreat.end();

// A screen is a man that stands alone between a slider and an enemy of that slider, so that moving
// it discovers a capture. An offer is answered if its side has to capture after some taker's move.

// The slider's side and kind, whether the screen is of that side, and the screen's kind.
inline constexpr Group<2, 3, 2, 6> kScreen{kCountInVersion1};
// An offer and one of its takers, if either is a screen: side, whether the offered man screens a
// slider of that side or of the other, the same for the taker, whether the taker can be taken back,
// and its victims afterwards.
inline constexpr Group<2, 2, 2, 2, 2, 2, 3> kDiscovery{kScreen.end()};
// An offer against its best taker: side, the kind offered, the takers less one, the fewest victims
// that a taker has afterwards, the fewest victims and lures together, and whether it is answered.
inline constexpr Group<2, 6, 3, 3, 4, 2> kBestReply{kDiscovery.end()};
// Side, and of its unanswered offers those that leave each taker a victim, a victim or a lure, and
// all of them.
inline constexpr Group<2, 3, 3, 4> kOffers{kBestReply.end()};
// The mover's attacked men less one, those attacked twice, those guarded, and the last two counts
// of the mover's kOffers.
inline constexpr Group<4, 3, 3, 4, 4> kThreats{kOffers.end()};
// Side, its safe single steps, and half of the steps that its pawns have before they meet a man or
// a pawn's attack.
inline constexpr Group<2, 5, 12> kTempi{kThreats.end()};
// Side, the rank of its furthest pawn, and that of its furthest passed pawn or 0.
inline constexpr Group<2, 7, 7> kFurthestPawns{kTempi.end()};
// Side, and its knights, bishops, rooks, queens, kings and pawns.
inline constexpr Group<2, 2, 2, 2, 2, 3, 3> kMaterial{kFurthestPawns.end()};
// In an ending, two men of opposite sides: the mover's kind, the other's, the files between them,
// and the ranks from the first to the second plus 7.
inline constexpr Group<6, 6, 8, 15> kOpposition{kMaterial.end()};
inline constexpr int kMenOfAnEnding = 8;

inline constexpr int kCount = kOpposition.end();

}  // namespace misere::inputs
