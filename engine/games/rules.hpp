#pragma once

#include <cstdint>

namespace misere {

enum class Variant : std::uint8_t { kAntichess, kGiveaway, kSuicide, kPawnWar, kRabbit };

enum class Promotion : std::uint8_t { kAny, kFile };
enum class BlockedPawn : std::uint8_t { kStays, kSwap };
enum class Stuck : std::uint8_t { kLoses, kDraws };

// A variant and its switches. Each game reads the switches that concern it.
struct Rules {
  Variant variant = Variant::kAntichess;
  Promotion promotion = Promotion::kAny;
  BlockedPawn blocked_pawn = BlockedPawn::kStays;
  bool en_passant = true;
  Stuck stuck = Stuck::kLoses;

  bool operator==(const Rules&) const = default;
};

}  // namespace misere
