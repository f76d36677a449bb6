#pragma once

#include <cstdint>

#include "engine/games/game_record.hpp"

// The numbers of Watkins's proof trees. docs/formats.md has the layout.
namespace misere::watkins {

inline constexpr std::size_t kNodeBytes = 6;

// In a node's first four bytes.
inline constexpr std::uint32_t kIsLink = 1U << 31;
inline constexpr std::uint32_t kLeadsToNext = 1U << 30;  // its first child, or a link's sibling
inline constexpr std::uint32_t kIndexBits = kLeadsToNext - 1;

inline constexpr std::uint16_t kEnPassant = 1U << 15;

// Its squares stand the other way round than in ours, and its kinds of men are the same.
constexpr std::uint16_t code_of(Move move) {
  return static_cast<std::uint16_t>(move.to() | move.from() << 6 | move.promotion() << 12);
}
constexpr Move move_of(std::uint16_t code) {
  return {static_cast<Square>(code >> 6 & 63), static_cast<Square>(code & 63),
          static_cast<PieceType>(code >> 12 & 7)};
}

// A tree names no rules, and is for antichess. Giveaway is the same once castling is gone.
constexpr bool is_for(Rules rules) {
  return (rules.variant == Variant::kAntichess || rules.variant == Variant::kGiveaway) &&
         rules.promotion == Promotion::kAny && rules.blocked_pawn == BlockedPawn::kStays;
}

}  // namespace misere::watkins
