#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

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

// A rule that players may choose, by the name that options and PGN tags give it.
struct RuleSwitch {
  std::string_view name;
  std::string_view off;  // the default
  std::string_view on;
  bool (*is_on)(Rules);
  void (*set)(Rules&, bool on);

  // Takes either word, in any case.
  Status parse(Rules& rules, std::string_view text) const;
};

std::span<const RuleSwitch> rule_switches();
// The names and values of the switches that are off their defaults.
std::vector<std::pair<std::string, std::string>> changed_switches(Rules rules);
// Ignores the name's case. False if no switch has that name.
Result<bool> apply_switch(Rules& rules, std::string_view name, std::string_view value);

}  // namespace misere
