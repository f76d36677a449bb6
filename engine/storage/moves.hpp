#pragma once

#include "engine/core/move.hpp"
#include "engine/storage/bytes.hpp"

// A stored move is from + 64 * to + 4096 * promotion, whatever the engine's own code for it is.
namespace misere {

inline void put_move(std::string& bytes, Move move) {
  put(bytes, static_cast<std::uint16_t>(move.from() + 64 * move.to() + 4096 * move.promotion()));
}

// It may be illegal anywhere.
inline Move get_move(ByteReader& bytes) {
  const auto code = bytes.get<std::uint16_t>();
  return {static_cast<Square>(code % 64), static_cast<Square>(code / 64 % 64),
          static_cast<PieceType>(code / 4096)};
}

}  // namespace misere
