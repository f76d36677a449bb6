#pragma once

#include <span>
#include <string_view>

#include "engine/core/result.hpp"
#include "engine/games/rules.hpp"

namespace misere {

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

}  // namespace misere
