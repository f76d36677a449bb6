#pragma once

#include <array>
#include <cstdint>

#include "engine/core/types.hpp"

namespace misere {

using Key = std::uint64_t;

// For proofs, which meet too many positions to trust 64 bits: one key finds the place in a table,
// and the other is kept there.
struct WideKey {
  Key place;
  Key check;
};

// The keys of kNoPiece, kNoSquare and no castling rights are zero, which saves testing for them.
struct ZobristKeys {
  std::array<std::array<std::array<Key, kSquareCount>, kPieceTypeCount>, 2> piece;
  std::array<Key, kSquareCount + 1> en_passant;
  std::array<Key, 16> castling;
  Key black_to_move;
};

extern const ZobristKeys kZobrist;

// Picks the positions in which a costly assertion is checked.
constexpr bool is_sampled(Key key) { return key % 32 == 0; }

// Maps a key evenly onto 0 to `size` - 1, for tables of any size up to 2^32 slots.
constexpr std::uint64_t slot_of(Key key, std::uint64_t size) { return ((key >> 32) * size) >> 32; }

}  // namespace misere
